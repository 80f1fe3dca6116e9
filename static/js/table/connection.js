// The room's socket. It reconnects by itself, and polls while it is down.

import { room } from "./dom.js";

// The server sends something every 5 seconds. A phone that slept is not told its socket died.
const SILENCE_MS = 12000;
const ANSWER_MS = 3000;
const POLL_MS = 1500;
const LONGEST_WAIT_MS = 5000;
const SESSION_ENDED = 4401;

let handlers, socket, watchdog, poller;
let failures = 0;

export function open(given) {
  handlers = given;
  connect();
  document.addEventListener("visibilitychange", () => document.hidden || poll());
}

/** Returns false if the socket is down, and the command must go as a plain form. */
export function send(command) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(command));
  expectMessage(ANSWER_MS);
  return true;
}

function connect() {
  socket = new WebSocket(location.origin.replace("http", "ws") + room.dataset.socket);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = ({ code }) => (code === SESSION_ENDED ? location.reload() : reconnect());
  expectMessage();
}

function receive(message) {
  expectMessage();
  if (message.error) handlers.onRefusal(message.error);
  if (!message.html) return;
  if (failures) {
    failures = 0;
    clearInterval(poller);
    handlers.onChange(true);
  }
  handlers.onFrame(message);
}

function expectMessage(ms = SILENCE_MS) {
  clearTimeout(watchdog);
  watchdog = setTimeout(reconnect, ms);
}

function reconnect() {
  clearTimeout(watchdog);
  socket.onmessage = socket.onclose = null;
  socket.close();
  if (!failures++) {
    poller = setInterval(poll, POLL_MS);
    handlers.onChange(false);
  }
  // Jittered, so that a restarted server is not met by everyone at once.
  setTimeout(connect, Math.min(250 * 2 ** failures, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2));
}

async function poll() {
  const response = await fetch(room.dataset.frame).catch(() => null);
  if (response?.ok) handlers.onFrame(await response.json());
}
