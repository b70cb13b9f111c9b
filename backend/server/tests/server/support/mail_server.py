"""aiosmtpd on a free port. Each mail goes to a maildir. While the file `down` is there, callers are cut off."""

import asyncio
import sys
from pathlib import Path

from aiosmtpd.handlers import Mailbox
from aiosmtpd.smtp import SMTP


class HangUp(asyncio.Protocol):
    def connection_made(self, transport):
        transport.abort()


class PickyMailbox(Mailbox):
    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.lower().startswith("unknown@"):
            return "550 No such user"
        if address.lower().startswith("quota@"):
            return "550 5.4.5 Daily user sending limit exceeded"
        envelope.rcpt_tos.append(address)
        return "250 OK"


async def serve(folder):
    mailbox = PickyMailbox(folder / "mail")

    def answer():
        return HangUp() if (folder / "down").exists() else SMTP(mailbox, hostname="localhost")

    server = await asyncio.get_running_loop().create_server(answer, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


asyncio.run(serve(Path(sys.argv[1])))
