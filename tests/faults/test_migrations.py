"""The migrations go up and down, and build exactly the tables that the code declares."""

import asyncio

from alembic import command
from alembic.script import ScriptDirectory
from sqlalchemy import text

from degoya.store.migrate import alembic_config, in_transaction
from degoya.store.revisions import known_revisions, migrations_folder
from degoya.store.tables import metadata

# PostgreSQL's own account: Alembic's comparison passes over primary keys and indexes' conditions.
SHAPE = """
select concat_ws(' ', table_name, column_name, data_type, collation_name, is_nullable,
                 column_default)
from information_schema.columns where table_schema = 'public'
union select indexdef from pg_indexes where schemaname = 'public'
union select concat_ws(' ', conrelid::regclass, pg_get_constraintdef(oid))
from pg_constraint where connamespace = 'public'::regnamespace
"""


def shape(connection):
    return {line for line in connection.scalars(text(SHAPE)) if "alembic_version" not in line}


def test_the_names_of_the_files_give_the_order_that_alembic_follows():
    steps = ScriptDirectory(migrations_folder()).walk_revisions()
    assert known_revisions() == [step.revision for step in steps]


def test_each_step_goes_up_and_down_and_the_last_equals_the_tables(database_url):
    def walk(connection):
        config = alembic_config(connection)
        for step in reversed(list(ScriptDirectory.from_config(config).walk_revisions())):
            before = shape(connection)
            command.upgrade(config, step.revision)
            command.downgrade(config, "-1")
            assert shape(connection) == before, step.revision
            command.upgrade(config, step.revision)
        migrated = shape(connection)
        command.downgrade(config, "base")
        assert shape(connection) == set()
        metadata.create_all(connection)
        assert shape(connection) == migrated != set()

    asyncio.run(in_transaction(database_url, walk))
