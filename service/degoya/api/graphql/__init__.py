"""The operations as a GraphQL schema, over HTTP and `graphql-transport-ws`."""
