"""Follows a link to Tally on the web page, plays across a reload, and prints the page's words."""

from support.web_player import WebPlayer

player = WebPlayer("?game=tally&case=5")
player.press("3 4")
player = player.reloaded()
player.press("2")
print(player.text)
