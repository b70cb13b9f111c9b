// The Colyseus server. It stores nothing, and sends both views as soon as it has judged a move.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Round, SEATS } from "./round.js";

class Table extends Room {
  onCreate() {
    this.maxClients = SEATS.length;
    this.patchRate = null;
    this.deal(1);
    this.onMessage("move", (client, action) => {
      if (this.round.play(client.userData, action)) this.show();
      else client.error(422, "That move is not legal.");
    });
    this.onMessage("deal", () => this.deal(this.round.open.roundNumber + 1));
  }

  onJoin(client) {
    client.userData = SEATS[this.clients.indexOf(client)];
  }

  deal(number) {
    this.round = new Round(number);
    this.show();
  }

  show() {
    this.clients.forEach((client) =>
      client.send("view", this.round.view(client.userData)),
    );
  }
}

const transport = new WebSocketTransport();
const server = new Server({
  transport,
  greet: false,
  gracefullyShutdown: false,
});
server.define("table", Table);
await server.listen(0, "127.0.0.1");

process.on("disconnect", () => process.exit());
process.send(transport.server.address().port);
