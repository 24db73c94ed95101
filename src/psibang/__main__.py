from psibang.cli import main

main(prog_name="psibang")
