// The limits of the page's Python, in words.

/** @import { Words } from "../say/index.mjs" */

/** @type {Record<string, Words>} */
export const obstacles = {
  load: {
    ko: "파이썬을 불러오지 못했습니다. 인터넷 연결을 확인하고 페이지를 새로 고쳐 보세요. 내려받은 책이라면 압축을 모두 풀었는지 확인해 주세요.",
    en: "Python could not be loaded. Check your connection and reload the page. If you downloaded the book, check that all of it is unzipped.",
  },
  source: {
    ko: "소스 코드가 너무 크거나 너무 깊이 중첩되어 브라우저에서 읽지 못했습니다. 긴 식이나 큰 표를 줄여 보세요.",
    en: "The source is too large, or too deeply nested, to be read in the browser. Shorten a long expression or a large table.",
  },
  recursion: {
    ko: "재귀가 이 브라우저가 허용하는 깊이를 넘었습니다. 재귀가 끝나는지 확인하세요. 끝나는 재귀라면 최신 Chrome이나 Firefox를 쓰거나, `min`이나 `sum` 안에서 하는 재귀 호출을 `for` 문으로 꺼내 보세요.",
    en: "The recursion went deeper than this browser allows. Check that it ends; if it does, use a recent Chrome or Firefox, or move the recursive call out of `min` or `sum` into a `for` loop.",
  },
  narrow: {
    ko: "브라우저의 파이썬에서는 `len`, `bisect`, `array('l')` 등이 다루는 수가 2³¹보다 작아야 합니다. 채점 서버에서는 2⁶³까지 됩니다. 이분 탐색은 `while` 문으로 직접 쓰고, 배열은 `array('q')`를 써 보세요.",
    en: "In the browser's Python, `len`, `bisect`, `array('l')` and the like take numbers below 2³¹, where a judge's go to 2⁶³. Write a binary search as a `while` loop, and use `array('q')`.",
  },
  memory: {
    ko: "메모리를 제한의 절반 넘게 썼습니다. 채점 서버에서는 리스트와 딕셔너리가 브라우저에서의 두 배를 차지하므로 메모리 초과가 날 수 있습니다. 표에서 아직 필요한 행만 남기는 식으로 메모리를 줄여 보세요.",
    en: "It used over half of the memory limit. On a judge, lists and dictionaries take twice as much as in the browser, so it may exceed the limit there. Use less, as by keeping only the rows of a table that you still need.",
  },
  system: {
    ko: "브라우저에서는 표준 입력과 표준 출력만 쓸 수 있습니다. 파일, 네트워크, 다른 프로세스, 서로 기다리는 스레드, `ctypes`를 쓰는 부분을 지워 보세요.",
    en: "In the browser, a program has only its standard streams. Remove what uses files, the network, other processes, threads that wait for each other, or `ctypes`.",
  },
};

/**
 * @param {string} reason "lacks", and then what runner.py said: a line, a kind, and a module's name.
 * @returns {Words}
 */
export function lacking(reason) {
  const [, line, kind, name] = reason.split(" ");
  const { ko, en } =
    kind === "module"
      ? {
          ko: `브라우저의 파이썬에는 \`${name}\` 모듈이 없습니다. 리스트와 \`math\`, \`collections\` 같은 표준 모듈로 바꿔 보세요.`,
          en: `The browser's Python does not have \`${name}\`. Use lists, and standard modules such as \`math\` and \`collections\`.`,
        }
      : obstacles[kind === "narrow" ? kind : "system"];
  return Number(line) > 0 ? { ko: `${line}번째 줄: ${ko}`, en: `Line ${line}: ${en}` } : { ko, en };
}
