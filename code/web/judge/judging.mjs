// From a source text to an outcome. It knows no page: see docs/workbench.md.

import { loadData } from "../loader/index.mjs";
import { Runner, runOnce } from "../program/index.mjs";
import { Refusal, judgeFailed } from "../say/index.mjs";
import { Session } from "./session.mjs";
import { toolchains } from "./toolchains.mjs";

/** @import { Watching } from "../compiler/pieces.mjs" */
/** @import { Diagnostic } from "../editor/marks.mjs" */
/** @import { Words } from "../say/index.mjs" */

/**
 * @typedef {object} Task
 * @property {string} problem
 * @property {boolean} variant
 * @property {string[]} groups None for all.
 * @property {string} [markAs] The file's name, to mark it for a class.
 * @property {AbortSignal} signal Makes each call reject.
 * @property {(step: Words, share?: number) => void} onStep
 * @property {(early: Outcome) => void} [onFailure] Gets the first failure, if the points will take longer.
 */
/** @typedef {{language: string, source: string}} Code */
/**
 * @typedef {object} Section
 * @property {"file" | "folded" | "sentence" | "link"} kind
 * @property {Words} heading
 * @property {Words} body
 * @property {string} [lesson] The anchor in chapters/faults.html that teaches this kind of fault.
 */
/** @typedef {{cells: Words[], csv: Words}} MarkRow */
/**
 * @typedef {object} Outcome
 * @property {string} verdict
 * @property {number} score
 * @property {number} [steps] The most that one run took.
 * @property {Words} headline
 * @property {Section[]} sections
 * @property {MarkRow} [headings]
 * @property {MarkRow} [row]
 */
/** @typedef {{line: number, text: Words}} Remark */
/** @typedef {{outcome: Outcome, findings: Remark[], errors: Remark[], inspect: boolean}} Answer */
/**
 * @typedef {object} Judged
 * @property {Outcome} outcome
 * @property {Diagnostic[]} marks
 * @property {Blob} [input] The input that the judge found to fail.
 * @property {Blob} [output] All that a single run printed.
 * @property {Promise<Judged | undefined>} [amended] After a pass: the same with
 *   the undefined behaviour behind it, if any. Finding that takes longer than judging.
 */

/** @typedef {Awaited<ReturnType<Session["build"]>>} Build */

/**
 * @param {Task} task
 * @param {Words} doing
 * @param {Words} loading
 * @returns {Watching["onProgress"]} Shows the toolchain loading.
 */
function announce({ onStep }, doing, loading) {
  onStep(doing);
  return (loaded, total) => {
    const size = [loaded, total].map((bytes) => Math.round(bytes / 1e6)).join(" / ");
    if (loaded < total) onStep({ ko: `${loading.ko}: ${size} MB`, en: `${loading.en}: ${size} MB` }, loaded / total);
    else onStep(doing);
  };
}

/** @param {Task} task */
function fieldsOf({ problem, variant, groups, markAs }) {
  return { problem, variant, groups, markAs };
}

/**
 * Builds the code.
 * @param {Session} session
 * @param {Task} task
 * @param {Code} code
 */
async function prepare(session, task, { language, source }) {
  const { loading, isLikeBook } = toolchains[language];
  const [build, books] = await Promise.all([
    session.build(language, source, announce(task, { ko: "컴파일하는 중", en: "Compiling" }, loading)),
    loadData("book-steps"),
  ]);
  return { build, fields: { ...fieldsOf(task), ...build.fields, book: isLikeBook ? books[task.problem] : undefined } };
}

/**
 * Gives a checked build the inputs that the judge asks for. That may name a
 * faulty line, or show that the fault is the browser's.
 * @param {Session} session
 * @param {Build} build
 * @param {AbortSignal} signal
 * @param {Watching} compiling
 * @returns {Promise<Answer>}
 */
async function inspect(session, build, signal, compiling) {
  const program = await build.buildChecked(compiling);
  if (program) {
    const runner = new Runner(program);
    try {
      for (let probe = await session.ask({ command: "probe" }); probe.answer; ) {
        probe = await session.ask({ command: "note", run: await runner.run(probe.file, probe.answer, signal) });
      }
    } finally {
      runner.close();
    }
  }
  return (await session.ask({ command: "conclude" })).answer;
}

/**
 * @param {Answer} answer
 * @param {Build} build
 * @returns {Judged}
 */
function judgedBy({ outcome, findings, errors }, { marks }) {
  const severity = outcome.verdict === "accepted" ? "warning" : "error";
  /** @type {Diagnostic[]} */
  const found = findings.filter(({ line }) => line > 0).map(({ line, text }) => ({ line, column: 1, severity, text }));
  // An explanation takes the place of the compiler's first error in its line.
  const explained = [...marks];
  for (const { line, text } of errors) {
    const at = marks.findIndex((mark) => mark.line === line && mark.severity === "error");
    if (at >= 0) explained[at] = { ...marks[at], text };
  }
  return { outcome, marks: [...explained, ...found] };
}

/**
 * The reader waits for this, since it may take the verdict back.
 * @param {Session} session
 * @param {Task} task
 * @param {Build} build
 * @param {Answer} answer
 * @param {Pick<Judged, "input" | "output">} evidence Stands as long as the verdict does.
 * @returns {Promise<Judged>}
 */
async function lookCloser(session, task, build, answer, evidence) {
  if (!answer.inspect) return { ...judgedBy(answer, build), ...evidence };
  const onProgress = announce(task, { ko: "원인을 찾는 중", en: "Looking for the cause" }, toolchains[build.fields.language].loading);
  const closer = await inspect(session, build, task.signal, { signal: task.signal, onProgress });
  return { ...judgedBy(closer, build), ...(closer.outcome.verdict === answer.outcome.verdict && evidence) };
}

/**
 * @param {Task} task
 * @param {Code} code
 * @returns {Promise<Judged>}
 */
export async function judge(task, code) {
  const session = new Session(task.signal, task.onStep, task.onFailure);
  /** @type {Judged["amended"]} */
  let amended;
  try {
    const { build, fields } = await prepare(session, task, code);
    const { answer, file } = await session.ask({ command: "judge", ...fields });
    if (answer.outcome.verdict !== "accepted" || !answer.inspect) {
      return await lookCloser(session, task, build, answer, { input: file.size > 0 ? file : undefined });
    }
    amended = inspect(session, build, task.signal, { signal: task.signal, inBackground: true })
      .then((closer) => (closer.findings.length > 0 ? judgedBy(closer, build) : undefined))
      .catch(() => undefined)
      .finally(() => session.close());
    return { ...judgedBy(answer, build), amended };
  } finally {
    if (!amended) session.close();
  }
}

/**
 * Runs the program once.
 * @param {Task} task
 * @param {Code} code
 * @param {Blob} input
 * @returns {Promise<Judged>}
 */
export async function run(task, code, input) {
  const session = new Session(task.signal);
  try {
    const { build, fields } = await prepare(session, task, code);
    if (!build.program) return judgedBy((await session.ask({ command: "judge", ...fields })).answer, build);
    task.onStep({ ko: "실행하는 중", en: "Running" });
    const { answer: limits } = await session.ask({ command: "limits", ...fields });
    const ran = await runOnce(build.program, input, limits, task.signal);
    const { answer } = await session.ask({ command: "run", ...fields, input, run: ran });
    return await lookCloser(session, task, build, answer, { output: new Blob([ran.output.slice()]) });
  } finally {
    session.close();
  }
}

/**
 * @typedef {object} Growth
 * @property {string} name What grows.
 * @property {[size: number, steps: number][]} points
 * @property {number} passed How many of them are of runs that passed.
 * @property {[size: number, steps: number][]} book
 * @property {Words[]} findings
 * @property {string} plot SVG.
 */

/**
 * Runs the program on inputs of doubling size.
 * @param {Task} task
 * @param {Code} code
 * @returns {Promise<Growth>}
 */
export async function growth(task, code) {
  const session = new Session(task.signal, task.onStep);
  try {
    const { build, fields } = await prepare(session, task, code);
    if (!build.program) throw new Refusal(build.obstacle ?? judgeFailed);
    const { answer } = await session.ask({ command: "growth", ...fields });
    return { ...answer, book: fields.book?.growth ?? [] };
  } finally {
    session.close();
  }
}

/**
 * The outcome for a file that cannot be built here.
 * @param {Task} task
 * @param {Words} obstacle
 * @returns {Promise<Outcome>}
 */
export async function refuse(task, obstacle) {
  const session = new Session(task.signal);
  const request = { command: "judge", ...fieldsOf(task), obstacle };
  return (await session.ask(request).finally(() => session.close())).answer.outcome;
}
