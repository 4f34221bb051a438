"""The thin layers that put the operations on HTTP: REST, GraphQL, streams and the page."""
