// In the worker of JupyterLite's kernel: start Python with the page's guards, and tell lab.js if it dies.
{
  const STARTUP = "/tmp/startup.py";
  const load = self.loadPyodide;
  self.loadPyodide = async (options) => {
    const [pyodide, press] = await Promise.all([
      load({ ...options, env: { ...options.env, PYTHONSTARTUP: STARTUP } }),
      fetch("../../../../../_static/run/kernel.zip").then((response) => response.arrayBuffer()),
    ]);
    pyodide.unpackArchive(press, "zip", { extractDir: pyodide.runPython("__import__('site').getsitepackages()[0]") });
    pyodide.FS.writeFile(STARTUP, "__import__('importlib').import_module('chancepress.browser.page_lab').install()");
    // JupyterLite sets its own handler, which only writes to a log that is out of sight.
    const report = (error) => postMessage({ died: String(error?.message ?? error), client: self.client });
    Object.defineProperty(pyodide._api, "on_fatal", { get: () => report, set() {} });
    return pyodide;
  };
}
