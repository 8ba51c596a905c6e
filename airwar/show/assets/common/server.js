/* exported Server */

/** The line to `airwar play --web`. `onState` hears each new state, and `onError` each refusal, or "". */
class Server {
  version = null;

  constructor(onState, onError) {
    Object.assign(this, { onState, onError });
  }

  /** Catch up with whatever another tab has done. */
  refresh() {
    return this.#send("state");
  }

  /** The answer, or undefined if there is none. */
  ask(question) {
    return this.#send("ask", question, this.version);
  }

  /** `version` is that of the state in which the action was chosen. In any other, the server refuses it. */
  act(action, version = this.version) {
    return this.#send("act", action, version);
  }

  async #send(path, body, version) {
    let reply;
    try {
      const options = body ? { method: "POST", body: JSON.stringify({ version, body }) } : {};
      reply = await (await fetch(path, options)).json();
    } catch {
      reply = { error: "airwar has stopped. To go on, open the saved game again with airwar play --web." };
    }
    if (reply.state && reply.version !== this.version) {
      this.version = reply.version;
      this.onState(reply.state);
    }
    if (body || reply.error) this.onError(reply.error ?? "");
    return reply.answer;
  }
}
