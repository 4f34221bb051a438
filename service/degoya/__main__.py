from degoya.cli import main

main(prog_name="degoya")
