from hfp.cli.main import run

run()
