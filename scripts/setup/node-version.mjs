// Importing this stops the program on a Node that cannot build Sundown. Any Node that has modules can read this file.
const [major, minor] = process.versions.node.split('.').map(Number)

// This is Vite's range, and `engines` in package.json.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(`sundown: Node.js ${process.versions.node} cannot build Sundown. Use 22.12 or later, or 20.19.`)
  process.exit(1)
}
