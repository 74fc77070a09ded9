// What the other peers cost without their store: it seals each event, throws the envelope away, and sends from memory.
import { deliver, listen, seal } from "./webhook.js";

listen((id, event) => {
  seal(event);
  deliver(id, event);
});
