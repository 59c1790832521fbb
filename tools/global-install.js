// Gets `npm install --global GIT_URL` past a fault of npm's. To prepare the clone, npm runs another `npm install` in
// it, which inherits --global: that sets the half-made installation aside, links the temporary clone in its place, and
// so leaves a dead link. This puts back what was set aside, and does nothing in any other case.
// With --install-links, as in the README, npm makes no link, and so leaves a command even if it runs no scripts.
import { existsSync, readdirSync, realpathSync, renameSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { _PACOTE_NO_PREPARE_: inGitClone, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;

if (inGitClone && prefix && name) {
  const packages = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules");
  const link = join(packages, name);
  if (existsSync(link) && realpathSync(link) === realpathSync(".")) {
    const setAside = readdirSync(packages).filter((entry) => entry.startsWith(`.${name}-`));
    if (setAside.length === 1) {
      unlinkSync(link);
      renameSync(join(packages, setAside[0]), link);
    }
  }
}
