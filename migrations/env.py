"""Alembic's entry point. `degoya.store.migrate` opens the connection and hands it in."""

from alembic import context

from degoya.store.tables import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
with context.begin_transaction():
    context.run_migrations()
