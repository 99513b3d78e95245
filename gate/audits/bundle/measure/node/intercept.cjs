// Replaces the exports of a package's CommonJS file. `import` keeps them as they are when the file finishes loading,
// so this happens before that.
const Module = require("module");
const { sep } = require("path");

module.exports = function intercept(pattern, replace) {
  const compile = Module.prototype._compile;
  Module.prototype._compile = function (code, file, ...rest) {
    const result = compile.call(this, code, file, ...rest);
    if (pattern.test(file.replaceAll(sep, "/"))) this.exports = replace(this.exports);
    return result;
  };
};
