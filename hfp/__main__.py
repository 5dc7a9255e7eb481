from hfp.cli.main import main

main(prog_name="hfp")
