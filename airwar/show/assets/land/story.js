/* exported Story */

/** The game as the umpire, or one side, knew it. A moment is the number of steps that have happened. */
class Story {
  constructor({ steps, opening, fog }, side) {
    Object.assign(this, { steps, opening, fog, side });
    const ends = (kinds) => [
      opening,
      ...steps.flatMap((step, n) => (n > opening && kinds.includes(step.kind) ? [n] : [])),
      steps.length,
    ];
    const eventful = (end, n, all) =>
      n === 0 || end === steps.length || steps.slice(all[n - 1], end).some((step) => this.#acts(step));
    this.stops = {
      turn: ends(["turn"]),
      phase: [...new Set(ends(["turn", "phase"]))].filter(eventful),
      event: [opening, ...steps.flatMap((step, n) => (n >= opening && this.tells(step) ? [n + 1] : []))],
    };
  }

  knows(step) {
    return !this.side || step.told.includes(this.side);
  }

  /** Under fog, each side's notes only repeat what the umpire sees anyway. */
  tells(step) {
    const repeated = this.fog && !this.side && ["note", "knows"].includes(step.kind) && step.side;
    return Boolean(step.text) && this.knows(step) && !repeated;
  }

  /** The next stop after a moment, or the one before it. */
  next(moment, size, way) {
    const stops = this.stops[size];
    return (
      (way > 0 ? stops.find((stop) => stop > moment) : stops.findLast((stop) => stop < moment)) ?? moment
    );
  }

  at(moment) {
    const scene = { units: new Map(), holders: new Map(), contacts: [], areas: [], turn: 0, phase: 0 };
    this.steps.slice(0, moment).forEach((step, n) => {
      if (!this.knows(step)) return;
      const unit = scene.units.get(step.unit);
      if (step.kind === "turn") scene.turn = scene.phase = n;
      else if (step.kind === "phase") scene.phase = n;
      else if (step.kind === "unit") scene.units.set(step.unit, { ...step, id: step.unit });
      else if (step.kind === "move" && unit) unit.hex = step.path.at(-1);
      else if (step.kind === "state" && unit) {
        Object.assign(unit, { status: step.status ?? unit.status, label: step.label ?? unit.label });
      } else if (step.kind === "loss" || step.kind === "leave") scene.units.delete(step.unit);
      else if (step.kind === "control") scene.holders.set(step.hex, step.side);
      else if (step.kind === "knows" && this.side) {
        Object.assign(scene, { contacts: step.contacts, areas: step.areas ?? [] });
      }
    });
    scene.counters = [...scene.units.values(), ...scene.contacts];
    scene.recent = this.steps.slice(scene.phase, moment).filter((step) => this.knows(step));
    scene.fights = scene.recent.filter((step) => step.kind === "battle" || step.kind === "fire");
    scene.verdict = scene.recent.find((step) => step.kind === "verdict")?.text ?? "";
    return scene;
  }

  /** Where the step that led to a moment happened: its own hex first, and then the others that had a part. */
  hexesOf(moment) {
    const step = this.steps[moment - 1];
    const { units } = this.at(moment - 1);
    const actors = (step.attackers ?? [step.unit]).map((id) => units.get(id)?.hex);
    const path = [...(step.path ?? [])].reverse();
    return [...(step.hexes ?? []), step.hex, ...path, step.from, ...actors].filter(Boolean);
  }

  #acts(step) {
    return this.tells(step) && step.kind !== "turn" && step.kind !== "phase";
  }
}
