// Stops at a Node outside package.json's `engines`, which are Vite's. The npm scripts run this before
// anything is installed or built, so it is plain JavaScript, as Node 12 reads it.
const [major, minor] = process.versions.node.split('.').map(Number);

if (!(major === 20 ? minor >= 19 : major === 22 ? minor >= 12 : major > 22)) {
  console.error(
    `error: This is Node ${process.versions.node}. Ladderscope needs Node 20.19 or a later 20, or 22.12 or any later version.`,
  );
  process.exit(2);
}
