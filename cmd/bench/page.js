// Drives the built page through its DOM, and times it from inside. It runs before the page's own scripts.
"use strict";
(() => {
  const state = () => document.documentElement.dataset.state;
  const frame = () => new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
  const find = selector => document.querySelector(selector) ?? fail(`the page has no ${selector}`);
  const fail = text => {
    throw new Error(text);
  };

  const waiting = new Set();
  const changed = () => waiting.forEach(check => check());
  const until = condition => new Promise(resolve => {
    const check = () => condition() && waiting.delete(check) && resolve();
    waiting.add(check);
    check();
  });

  let results = 0, firstResult;
  new MutationObserver(() => {
    if (state() !== "running") {
      results++;
      firstResult ??= performance.now();
    }
    changed();
  }).observe(document, {subtree: true, attributeFilter: ["data-state"]});

  let longestTask = 0;
  const noteTasks = tasks => (longestTask = Math.max(longestTask, ...tasks.map(task => task.duration)));
  const taskObserver = new PerformanceObserver(list => noteTasks(list.getEntries()));
  taskObserver.observe({type: "longtask"});

  // The page's talk with its worker (see app/protocol) tells when a question is answered and when all is quiet.
  const unanswered = new Map(), lastTook = {};
  const ownID = 2 ** 30;
  let engine, asked = 0, ownReply;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      engine = this;
      this.addEventListener("message", event => {
        const {id, progress} = event.data, request = unanswered.get(id);
        if (id === ownID) event.stopImmediatePropagation();
        if (progress) return;
        if (id === ownID) ownReply(event.data);
        if (request) lastTook[request.op] = performance.now() - request.at;
        unanswered.delete(id);
        setTimeout(changed);
      });
    }
    postMessage(request, ...rest) {
      if (request.op && request.id !== ownID) {
        asked++;
        unanswered.set(request.id, {op: request.op, at: performance.now()});
      }
      super.postMessage(request, ...rest);
    }
  };

  async function quiet() {
    let before;
    do {
      before = asked;
      await until(() => unanswered.size === 0 && state() !== "running");
      await frame();
      await frame();
    } while (asked !== before);
  }

  // time returns how long it takes from an action until a condition holds and the page is laid out. Then it lets what
  // the action set going come to an end, so that the next contender has the cores.
  async function time(action, finished) {
    await quiet();
    const start = performance.now();
    action();
    await until(finished);
    document.body.getBoundingClientRect();
    const took = performance.now() - start;
    await quiet();
    return took;
  }

  async function timeRun(action, mayFail) {
    const before = results;
    const took = await time(action, () => results > before && state() !== "running");
    if (state() !== "done" && !mayFail) fail(`the job failed: ${document.querySelector("#failure")?.innerText}`);
    return took;
  }

  async function timeQuestion(action) {
    await quiet();
    const before = asked;
    return time(action, () => asked > before && unanswered.size === 0 && state() !== "running");
  }

  function type(selector, change) {
    const box = find(selector);
    box.value = change(box.value);
    box.dispatchEvent(new InputEvent("input", {bubbles: true}));
  }

  const click = selector => find(selector).click();
  const field = path => `:is(input, textarea):is([data-field="${path}"], [data-field="${path}"] *)`;

  const edits = {
    reducers: () => type("#reducers", count => +count + 1),
    mapping: round => type(field("partition.rules[0].partition"), () => 1 + round % 4),
    data: () => type("#data-text", text => `${text.trimEnd()}\n${text.trimEnd().split("\n").at(-1)}\n`),
    source: () => type("#program-source", code => `${code} `),
    key: () => type(field("map.key[0].expr"), code => `(${code || find(field("map.key[0].name")).value})`),
  };

  const turnButton = `#tables :is([data-action="next"], [data-action="previous"]):not([aria-disabled="true"])`;
  function shownCell(round) {
    const rows = document.querySelectorAll("[data-partition] tbody tr");
    return rows[round % rows.length].cells[0];
  }

  const questions = {
    turn: () => click(turnButton),
    trace: round => shownCell(round).click(),
    search: round => type("#search", () => shownCell(round).textContent),
    sweep: () => click("#sweep-open"),
    balance: () => click("#load-balance"),
    keys: () => click(`[data-view="keys"]`),
    flow: () => click(`[data-view="flow"]`),
    zip: () => click("#download-all"),
  };

  const restore = {
    trace: () => click("#trace-close"),
    search: () => type("#search", () => ""),
    sweep: () => click("#sweep-open"),
    balance: () => click("#undo"),
    keys: () => click(`[data-view="tables"]`),
    flow: () => click(`[data-view="tables"]`),
  };

  Object.assign(bench, {
    async started(hasResult) {
      await until(() => results > 0);
      if (hasResult && !document.querySelector("[data-partition], #failure")) fail("the page shows no result");
      return firstResult;
    },

    async run() {
      const transfer = new DataTransfer();
      if (bench.text) {
        transfer.setData("text/plain", bench.text);
        const box = find("#data-text");
        box.select();
        return timeRun(() => {
          const paste = new ClipboardEvent("paste", {clipboardData: transfer, bubbles: true, cancelable: true});
          if (box.dispatchEvent(paste)) type("#data-text", () => bench.text);
        });
      }
      for (const file of await bench.freshFiles()) transfer.items.add(file);
      const picker = find("#data-files");
      picker.files = transfer.files;
      return timeRun(() => picker.dispatchEvent(new Event("change", {bubbles: true})));
    },

    // openProject picks the input as a program's source.
    async openProject() {
      const transfer = new DataTransfer(), picker = find("#code-files");
      for (const file of await bench.freshFiles()) transfer.items.add(file);
      picker.files = transfer.files;
      return timeRun(() => picker.dispatchEvent(new Event("change", {bubbles: true})));
    },

    unfoldMap: () => click(":has(> .map-summary) .step-toggle"),
    edit: (name, round, mayFail) => timeRun(() => edits[name](round), mayFail),
    ask: (name, round) => timeQuestion(() => questions[name](round)),

    // measure times one column of the table of questions, and leaves the page as it found it.
    async measure(name, round) {
      if (name === "run") return bench.run();
      // Findings come by themselves, after a big run's result. A small run's time includes them.
      if (name === "findings") return lastTook.findings ?? 0;
      // A result that fits on one page has none to turn.
      if (name === "turn" && !document.querySelector(turnButton)) return 0;
      const took = await bench.ask(name, round);
      restore[name]?.();
      await quiet();
      return took;
    },

    // longestTask returns the longest task on the page's thread since the last call. Those under 50 ms do not show.
    longestTask() {
      const longest = noteTasks(taskObserver.takeRecords());
      longestTask = 0;
      return longest;
    },

    // result digests the part files, and checks that the tables show as many rows.
    async result(partitions = +find("#reducers").value) {
      const total = {Rows: 0, Sum: 0};
      for (let partition = 0; partition < partitions; partition++) {
        const reply = await new Promise(resolve => {
          ownReply = resolve;
          engine.postMessage({id: ownID, op: "download", json: `${partition}`, files: []});
        });
        if (!reply.blobs) fail(`no part file: ${JSON.stringify(reply)}`);
        const before = total.Rows;
        bench.digest(new Uint8Array(await reply.blobs[0].arrayBuffer()), total);
        const shown = document.querySelector(`[data-partition="${partition}"]`)?.dataset.rows;
        if (shown && +shown !== total.Rows - before) fail(`partition ${partition} shows ${shown} rows, unlike its file`);
      }
      return total;
    },
  });
})();
