// A recursion that passes through C can overflow the browser's own stack, and that ends Python.

const ADVICE = "the recursion went deeper than Python can go in a browser. Check that it has a base case. "
  + "If it has, work out the smaller cases first, in a loop, so that a cached function finds them ready.";

/** The output that explains the browser's `message`, or null if that is about something else. */
export function tooDeep(message) {
  return /call stack|too much recursion/i.test(message)
    ? { output_type: "error", ename: "RecursionError", evalue: ADVICE, traceback: [`RecursionError: ${ADVICE}`] } : null;
}
