"""A Sneaky Town bot: python bot.py SITE [TOURNAMENT_ID], with its token in SNEAKY_TOWN_TOKEN."""

import asyncio, json, os, random, sys

import httpx
from websockets import ConnectionClosed, connect

API = sys.argv[1].rstrip("/") + "/api/v1"
HEADERS = {"Authorization": "Bearer " + os.environ["SNEAKY_TOWN_TOKEN"].strip()}
rest = httpx.AsyncClient(base_url=API, headers=HEADERS, timeout=30)


def choose(game, actions):
    """Casts three stones at random, and then ends the round. Make it better."""
    casts = [action for action in actions if action["type"] == "cast"]
    return random.choice(casts) if casts and game["round"]["turnNumber"] <= 6 else {"type": "endRound"}


async def play(socket):
    async def send(**frame):
        await socket.send(json.dumps(frame))

    followed = set()
    await send(type="subscribe", topic="me")
    async for text in socket:
        frame = json.loads(text)
        if frame["type"] == "me":
            for invite in frame["invites"]:
                await rest.post(f"/invites/{invite['inviteCode']}/accept")
            for offer in frame["rematches"]:
                await rest.post(f"/games/{offer['gameId']}/rematch")
            # A socket follows 100 topics at most. The games that wait for us come first.
            games = {"game:" + game["id"] for game in frame["games"][:99]}
            for topic in [*(followed - games), *(games - followed)]:
                await send(type="subscribe" if topic in games else "unsubscribe", topic=topic)
            followed = games
        elif frame["type"] == "game" and "ready" in frame["game"]["can"]:
            await send(type="ready", gameId=frame["game"]["id"])
        elif frame["type"] == "game" and "endRound" in frame["game"]["can"]:
            game = frame["game"]
            actions = (await rest.get(f"/games/{game['id']}/legal-actions")).raise_for_status().json()["items"]
            turn = {name: game["round"][name] for name in ("roundNumber", "turnNumber")}
            await send(type="move", gameId=game["id"], action=choose(game, actions), **turn)
        elif frame["type"] == "error" and frame["code"] != "staleTurn":
            return print("Starting afresh:", frame["detail"])


async def main():
    for tournament in sys.argv[2:]:
        print((await rest.post(f"/tournaments/{tournament}/join")).json().get("detail", "Entered."))
    async for socket in connect(API.replace("http", "ws", 1) + "/ws", additional_headers=HEADERS):
        try:
            await play(socket)
        except (ConnectionClosed, httpx.HTTPError) as error:
            print("Connecting again:", error)
        await asyncio.sleep(1)


asyncio.run(main())
