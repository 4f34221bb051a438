from degoya_discord.cli import main

main()
