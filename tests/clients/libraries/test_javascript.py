from tests.support.programs import program, run


def test_the_client_outlasts_a_bad_server():
    run(program("node"), "--test", "tests/clients/libraries/client.test.js")
