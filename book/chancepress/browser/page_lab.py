"""Give JupyterLite's kernel the page's guards. IPython calls `install` as it starts."""

import sys
import traceback
from typing import Any

from chancepress.browser.page_guards import NO_SHELL, Outputs, let_recursion_go_deep

MOST_FRAMES = 4


def install() -> None:
    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()
    lite: Any = sys.modules["pyodide_kernel"]
    worker: Any = __import__("js")
    writes = {"stdout": lite.stdout_stream.write, "stderr": lite.stderr_stream.write}
    outputs = Outputs(lambda name, text: writes[name](text))
    lite.stdout_stream.write, lite.stderr_stream.write = outputs.out.write, outputs.err.write
    publisher, hook, run = shell.display_pub, shell.displayhook, shell.kernel.run
    publish, clear, finish = publisher.publish, publisher.clear_output, hook.finish_displayhook

    async def run_cell(code: str) -> Any:
        worker.client = shell.kernel.get_parent()["header"]["session"]  # for lab-worker.js
        outputs.begin()
        try:
            return await run(code)
        finally:
            outputs.catch_up()

    def display(*data: Any, update: bool = False, **options: Any) -> None:
        if update or outputs.may_display():
            publish(*data, update=update, **options)

    def clear_output(wait: bool = False) -> None:
        outputs.catch_up()
        outputs.begin()
        clear(wait)

    def show_result() -> None:
        outputs.catch_up()
        finish()

    def no_shell(command: str, **options: Any) -> None:
        outputs.err.write(NO_SHELL.format(f"`!{command}`") + "\n")

    def briefly(_: Any, kind: type, error: BaseException, *rest: Any, **options: Any) -> None:
        """IPython would take minutes to format thousands of frames."""
        lines = traceback.format_exception(error, limit=-MOST_FRAMES)
        shell._showtraceback(kind.__name__, error, "".join(lines).splitlines())

    shell.kernel.run, hook.finish_displayhook = run_cell, show_result
    publisher.publish, publisher.clear_output = display, clear_output
    shell.system = shell.getoutput = no_shell
    shell.set_custom_exc((RecursionError,), briefly)
    let_recursion_go_deep("__main__")
