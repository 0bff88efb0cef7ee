import "node:module";
import vue from "@vitejs/plugin-vue";
import { defineConfig } from "electron-vite";
import { delimiter, join, resolve } from "node:path";
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
// scripts/generate/typefaces.ts
const TYPEFACES = [
	{
		family: "Sundown Poster",
		source: "rye",
		weight: 400,
		lacks: "vietnamese"
	},
	{
		family: "Sundown Slab",
		source: "alfa-slab-one",
		weight: 400
	},
	{
		family: "Sundown Text",
		source: "barlow-semi-condensed",
		weight: 600
	}
];
// scripts/build/notices.ts
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const RULE = `\n\n${"-".repeat(80)}\n\n`;
const HEADING = `Sundown includes the work of others, listed here with their licences.
The desktop app also includes Electron and Chromium: see LICENSE.electron.txt and LICENSES.chromium.html in its folder.`;
const read = (...path) => readFileSync(join(...path), "utf8").trim();
function noticeOf(folder) {
	const { name, version, license } = JSON.parse(read(folder, "package.json"));
	const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
	return [`${name} ${version} (${license})`, ...texts.map((file) => read(folder, file))].join("\n\n");
}
/** Lists every package with code or a file in a bundle. Give `collect` to each build, and `write` to the last. */
function thirdPartyNotices(name) {
	const folders = new Set(TYPEFACES.map(({ source }) => resolve("node_modules/@fontsource", source)));
	let root = "";
	return {
		collect: {
			name: "sundown:collect-notices",
			configResolved: (config) => void (root = config.root),
			generateBundle(_options, bundle) {
				for (const file of Object.values(bundle)) for (const source of file.type === "chunk" ? file.moduleIds : file.originalFileNames) {
					const folder = PACKAGE_FOLDER.exec(source.replace("\0", "").replaceAll("\\", "/"))?.[0];
					if (folder) folders.add(resolve(root, folder));
				}
			}
		},
		write: {
			name: "sundown:write-notices",
			writeBundle({ dir = "" }) {
				const packages = [...new Set([...folders].map(noticeOf))].sort();
				writeFileSync(join(dir, "..", name), [
					HEADING,
					read("resources/CREDITS.md"),
					...packages
				].join(RULE) + "\n");
			}
		}
	};
}
// scripts/build/precompress.ts
const COMPRESSIBLE = /\.(html|js|css|svg|json)$/;
/** Puts a `.gz` beside each text file for the host to serve. On plain HTTP, browsers ask for nothing better. */
const precompress = () => ({
	name: "sundown:precompress",
	generateBundle: {
		order: "post",
		handler(_options, bundle) {
			for (const file of Object.values(bundle)) {
				if (!COMPRESSIBLE.test(file.fileName)) continue;
				const source = gzipSync(file.type === "chunk" ? file.code : file.source, { level: 9 });
				this.emitFile({
					type: "asset",
					fileName: `${file.fileName}.gz`,
					source
				});
			}
		}
	}
});
// scripts/generate/index.mjs
const digest = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
const versionOf = (path) => statSync(path).isDirectory() ? readdirSync(path).map((name) => [name, versionOf(join(path, name))]) : statSync(path).mtimeMs;
/** Runs a script that writes to `folder`, unless it has done so since its inputs last changed. */
function refresh(script, folder, inputs, args = []) {
	const stamp = join(folder, "stamp");
	const version = digest([resolve(), ...[
		"scripts/generate",
		"package.json",
		...inputs
	].map(versionOf)]);
	if (existsSync(stamp) && readFileSync(stamp, "utf8") === version) return;
	const command = [
		"--import",
		"tsx",
		`scripts/generate/${script}`,
		folder,
		...args
	];
	if (spawnSync(process.execPath, command, { stdio: "inherit" }).status !== 0) throw new Error(`${script} failed.`);
	writeFileSync(stamp, version);
}
/** Facts, icons and compiled text. It returns the import aliases for Vite, which tsconfig.json repeats for other tools. */
function generate() {
	const extraSets = (process.env.SUNDOWN_EXTRA_SETS ?? "").split(delimiter).filter(Boolean);
	const folder = resolve(".generated", extraSets.length > 0 ? `with-${digest(extraSets)}` : "");
	refresh("sources.ts", folder, [
		"shared",
		"renderer/i18n",
		"resources/art",
		...extraSets
	], extraSets);
	return {
		"@generated": folder,
		"@shared/sets/extra-sets": join(folder, "extra-sets.ts"),
		"@shared": resolve("shared")
	};
}
function generateFonts() {
	const folder = resolve(".generated/fonts");
	refresh("fonts.ts", folder, []);
	return { "@generated-fonts": folder };
}
// electron.vite.config.ts
const alias = {
	...generateFonts(),
	...generate()
};
const checks = { bundlerTimings: false };
const notices = thirdPartyNotices("THIRD-PARTY-NOTICES.txt");
var electron_vite_config_default = defineConfig({
	main: {
		resolve: { alias },
		plugins: [notices.collect],
		build: {
			target: "node18",
			externalizeDeps: false,
			rolldownOptions: {
				input: {
					main: "electron/main.ts",
					cli: "electron/cli.ts"
				},
				external: [
					"electron",
					"bufferutil",
					"utf-8-validate"
				],
				output: { format: "cjs" },
				checks
			}
		}
	},
	preload: {
		resolve: { alias },
		build: {
			target: "node18",
			rolldownOptions: {
				input: "electron/preload.ts",
				output: { format: "cjs" }
			}
		}
	},
	renderer: {
		root: "renderer",
		resolve: { alias },
		plugins: [
			vue(),
			{
				name: "sundown:absolute-paths",
				config: () => ({ base: "/" })
			},
			{
				name: "sundown:regenerate",
				apply: "serve",
				configureServer: ({ watcher }) => void watcher.add(resolve("shared/sets")),
				watchChange: () => void generate()
			},
			precompress(),
			notices.collect,
			notices.write
		],
		define: { __VUE_OPTIONS_API__: false },
		build: {
			target: "es2020",
			cssTarget: ["safari15.4", "chrome92"],
			minify: true,
			assetsInlineLimit: (file) => file.endsWith(".woff2") ? false : void 0,
			rolldownOptions: {
				input: resolve("renderer/index.html"),
				checks,
				output: { codeSplitting: { groups: [
					{
						name: "core",
						test: /renderer[\\/]main\.ts$/,
						priority: 3
					},
					{
						name: "room",
						test: /[\\/]RoomApp\.vue$/,
						priority: 2
					},
					{
						name: "game",
						test: /[\\/](GuestLobby|GameScreen)\.vue$/,
						priority: 1
					}
				] } }
			}
		}
	}
});
export { electron_vite_config_default as default };

//# sourceMappingURL=data:application/json;charset=utf-8;base64,eyJ2ZXJzaW9uIjozLCJmaWxlIjoiZWxlY3Ryb24udml0ZS5jb25maWcuanMiLCJuYW1lcyI6W10sInNvdXJjZXMiOlsiL3RtcC93L2Rpc2svc2NyaXB0cy9nZW5lcmF0ZS90eXBlZmFjZXMudHMiLCIvdG1wL3cvZGlzay9zY3JpcHRzL2J1aWxkL25vdGljZXMudHMiLCIvdG1wL3cvZGlzay9zY3JpcHRzL2J1aWxkL3ByZWNvbXByZXNzLnRzIiwiL3RtcC93L2Rpc2svc2NyaXB0cy9nZW5lcmF0ZS9pbmRleC5tanMiLCIvdG1wL3cvZGlzay9lbGVjdHJvbi52aXRlLmNvbmZpZy50cyJdLCJzb3VyY2VzQ29udGVudCI6WyIvKipcbiAqIE9uZSB3ZWlnaHQgYSBmYWNlOiBubyBicm93c2VyIGZha2VzIGEgYm9sZCBmb3IgYSBmYWNlIHRoYXQgaXMgZGVjbGFyZWQgZm9yIGV2ZXJ5IHdlaWdodC4gQSBmb250IHRoYXQgaXMgY3V0IGRvd25cbiAqIGNvdW50cyBhcyBtb2RpZmllZCB1bmRlciB0aGUgT3BlbiBGb250IExpY2Vuc2UsIGFuZCBtYXkgbm90IGtlZXAgYSByZXNlcnZlZCBuYW1lLlxuICovXG5leHBvcnQgY29uc3QgVFlQRUZBQ0VTID0gW1xuICB7IGZhbWlseTogJ1N1bmRvd24gUG9zdGVyJywgc291cmNlOiAncnllJywgd2VpZ2h0OiA0MDAsIGxhY2tzOiAndmlldG5hbWVzZScgfSxcbiAgeyBmYW1pbHk6ICdTdW5kb3duIFNsYWInLCBzb3VyY2U6ICdhbGZhLXNsYWItb25lJywgd2VpZ2h0OiA0MDAgfSxcbiAgeyBmYW1pbHk6ICdTdW5kb3duIFRleHQnLCBzb3VyY2U6ICdiYXJsb3ctc2VtaS1jb25kZW5zZWQnLCB3ZWlnaHQ6IDYwMCB9LFxuXVxuXG4vKiogQSBicm93c2VyIGZldGNoZXMgYSByYW5nZSB3aGVuIGEgdGV4dCBmaXJzdCBuZWVkcyBpdC4gYGZyb21gIGlzIHRoZSBGb250c291cmNlIGZpbGUgdGhhdCBoYXMgaXRzIGxldHRlcnMuICovXG5leHBvcnQgY29uc3QgUkFOR0VTID0gW1xuICB7IG5hbWU6ICdjb21tb24nLCBmcm9tOiAnbGF0aW4nLCBjb2RlczogJzIwLTdFIEEwIEI3IEMwLUZGIDIwMTMtMjAxNCAyMDE4LTIwMTkgMjAxQy0yMDFEIDIwMjYgMjIxMicgfSxcbiAge1xuICAgIG5hbWU6ICdyYXJlJyxcbiAgICBmcm9tOiAnbGF0aW4nLFxuICAgIGNvZGVzOiAnQTEtQjYgQjgtQkYgMTMxIDE1Mi0xNTMgMkJCLTJCQyAyQzYgMkRBIDJEQyAyMDAwLTIwMTIgMjAxNS0yMDE3IDIwMUEtMjAxQiAyMDFFLTIwMjUgMjAzMC0yMDVGIDIwQUMgMjEyMicsXG4gIH0sXG4gIHsgbmFtZTogJ2V4dGVuZGVkJywgZnJvbTogJ2xhdGluLWV4dCcsIGNvZGVzOiAnMTAwLTEzMCAxMzItMTUxIDE1NC0xOUYgMUEyLTFBRSAxQjEtMjRGIDFFMDAtMUU5RiAxRUZBLTFFRkYnIH0sXG4gIHsgbmFtZTogJ3ZpZXRuYW1lc2UnLCBmcm9tOiAndmlldG5hbWVzZScsIGNvZGVzOiAnMUEwLTFBMSAxQUYtMUIwIDFFQTAtMUVGOScgfSxcbl1cbiIsImltcG9ydCB7IHJlYWRkaXJTeW5jLCByZWFkRmlsZVN5bmMsIHdyaXRlRmlsZVN5bmMgfSBmcm9tICdub2RlOmZzJ1xuaW1wb3J0IHsgam9pbiwgcmVzb2x2ZSB9IGZyb20gJ25vZGU6cGF0aCdcbmltcG9ydCB0eXBlIHsgUGx1Z2luIH0gZnJvbSAndml0ZSdcbmltcG9ydCB7IFRZUEVGQUNFUyB9IGZyb20gJy4uL2dlbmVyYXRlL3R5cGVmYWNlcydcblxuY29uc3QgUEFDS0FHRV9GT0xERVIgPSAvXi4qbm9kZV9tb2R1bGVzXFwvKEBbXi9dK1xcLyk/W14vXSsvXG5jb25zdCBSVUxFID0gYFxcblxcbiR7Jy0nLnJlcGVhdCg4MCl9XFxuXFxuYFxuY29uc3QgSEVBRElORyA9IGBTdW5kb3duIGluY2x1ZGVzIHRoZSB3b3JrIG9mIG90aGVycywgbGlzdGVkIGhlcmUgd2l0aCB0aGVpciBsaWNlbmNlcy5cblRoZSBkZXNrdG9wIGFwcCBhbHNvIGluY2x1ZGVzIEVsZWN0cm9uIGFuZCBDaHJvbWl1bTogc2VlIExJQ0VOU0UuZWxlY3Ryb24udHh0IGFuZCBMSUNFTlNFUy5jaHJvbWl1bS5odG1sIGluIGl0cyBmb2xkZXIuYFxuXG5jb25zdCByZWFkID0gKC4uLnBhdGg6IHN0cmluZ1tdKSA9PiByZWFkRmlsZVN5bmMoam9pbiguLi5wYXRoKSwgJ3V0ZjgnKS50cmltKClcblxuZnVuY3Rpb24gbm90aWNlT2YoZm9sZGVyOiBzdHJpbmcpOiBzdHJpbmcge1xuICBjb25zdCB7IG5hbWUsIHZlcnNpb24sIGxpY2Vuc2UgfSA9IEpTT04ucGFyc2UocmVhZChmb2xkZXIsICdwYWNrYWdlLmpzb24nKSkgYXMgUmVjb3JkPHN0cmluZywgc3RyaW5nPlxuICBjb25zdCB0ZXh0cyA9IHJlYWRkaXJTeW5jKGZvbGRlcikuZmlsdGVyKChmaWxlKSA9PiAvXihsaWNlbltjc11lfGNvcHlpbmd8bm90aWNlKS9pLnRlc3QoZmlsZSkpXG4gIHJldHVybiBbYCR7bmFtZX0gJHt2ZXJzaW9ufSAoJHtsaWNlbnNlfSlgLCAuLi50ZXh0cy5tYXAoKGZpbGUpID0+IHJlYWQoZm9sZGVyLCBmaWxlKSldLmpvaW4oJ1xcblxcbicpXG59XG5cbi8qKiBMaXN0cyBldmVyeSBwYWNrYWdlIHdpdGggY29kZSBvciBhIGZpbGUgaW4gYSBidW5kbGUuIEdpdmUgYGNvbGxlY3RgIHRvIGVhY2ggYnVpbGQsIGFuZCBgd3JpdGVgIHRvIHRoZSBsYXN0LiAqL1xuZXhwb3J0IGZ1bmN0aW9uIHRoaXJkUGFydHlOb3RpY2VzKG5hbWU6IHN0cmluZyk6IHsgY29sbGVjdDogUGx1Z2luOyB3cml0ZTogUGx1Z2luIH0ge1xuICBjb25zdCBmb2xkZXJzID0gbmV3IFNldChUWVBFRkFDRVMubWFwKCh7IHNvdXJjZSB9KSA9PiByZXNvbHZlKCdub2RlX21vZHVsZXMvQGZvbnRzb3VyY2UnLCBzb3VyY2UpKSlcbiAgbGV0IHJvb3QgPSAnJ1xuICByZXR1cm4ge1xuICAgIGNvbGxlY3Q6IHtcbiAgICAgIG5hbWU6ICdzdW5kb3duOmNvbGxlY3Qtbm90aWNlcycsXG4gICAgICBjb25maWdSZXNvbHZlZDogKGNvbmZpZykgPT4gdm9pZCAocm9vdCA9IGNvbmZpZy5yb290KSxcbiAgICAgIGdlbmVyYXRlQnVuZGxlKF9vcHRpb25zLCBidW5kbGUpIHtcbiAgICAgICAgZm9yIChjb25zdCBmaWxlIG9mIE9iamVjdC52YWx1ZXMoYnVuZGxlKSkge1xuICAgICAgICAgIGZvciAoY29uc3Qgc291cmNlIG9mIGZpbGUudHlwZSA9PT0gJ2NodW5rJyA/IGZpbGUubW9kdWxlSWRzIDogZmlsZS5vcmlnaW5hbEZpbGVOYW1lcykge1xuICAgICAgICAgICAgY29uc3QgZm9sZGVyID0gUEFDS0FHRV9GT0xERVIuZXhlYyhzb3VyY2UucmVwbGFjZSgnXFwwJywgJycpLnJlcGxhY2VBbGwoJ1xcXFwnLCAnLycpKT8uWzBdXG4gICAgICAgICAgICBpZiAoZm9sZGVyKSBmb2xkZXJzLmFkZChyZXNvbHZlKHJvb3QsIGZvbGRlcikpXG4gICAgICAgICAgfVxuICAgICAgICB9XG4gICAgICB9LFxuICAgIH0sXG4gICAgd3JpdGU6IHtcbiAgICAgIG5hbWU6ICdzdW5kb3duOndyaXRlLW5vdGljZXMnLFxuICAgICAgd3JpdGVCdW5kbGUoeyBkaXIgPSAnJyB9KSB7XG4gICAgICAgIGNvbnN0IHBhY2thZ2VzID0gWy4uLm5ldyBTZXQoWy4uLmZvbGRlcnNdLm1hcChub3RpY2VPZikpXS5zb3J0KClcbiAgICAgICAgd3JpdGVGaWxlU3luYyhqb2luKGRpciwgJy4uJywgbmFtZSksIFtIRUFESU5HLCByZWFkKCdyZXNvdXJjZXMvQ1JFRElUUy5tZCcpLCAuLi5wYWNrYWdlc10uam9pbihSVUxFKSArICdcXG4nKVxuICAgICAgfSxcbiAgICB9LFxuICB9XG59XG4iLCJpbXBvcnQgeyBnemlwU3luYyB9IGZyb20gJ25vZGU6emxpYidcbmltcG9ydCB0eXBlIHsgUGx1Z2luIH0gZnJvbSAndml0ZSdcblxuY29uc3QgQ09NUFJFU1NJQkxFID0gL1xcLihodG1sfGpzfGNzc3xzdmd8anNvbikkL1xuXG4vKiogUHV0cyBhIGAuZ3pgIGJlc2lkZSBlYWNoIHRleHQgZmlsZSBmb3IgdGhlIGhvc3QgdG8gc2VydmUuIE9uIHBsYWluIEhUVFAsIGJyb3dzZXJzIGFzayBmb3Igbm90aGluZyBiZXR0ZXIuICovXG5leHBvcnQgY29uc3QgcHJlY29tcHJlc3MgPSAoKTogUGx1Z2luID0+ICh7XG4gIG5hbWU6ICdzdW5kb3duOnByZWNvbXByZXNzJyxcbiAgZ2VuZXJhdGVCdW5kbGU6IHtcbiAgICAvLyBWaXRlIHJld3JpdGVzIGNodW5rcyBhbmQgZW1pdHMgdGhlIHBhZ2UgaW4gdGhpcyBob29rIHRvby5cbiAgICBvcmRlcjogJ3Bvc3QnLFxuICAgIGhhbmRsZXIoX29wdGlvbnMsIGJ1bmRsZSkge1xuICAgICAgZm9yIChjb25zdCBmaWxlIG9mIE9iamVjdC52YWx1ZXMoYnVuZGxlKSkge1xuICAgICAgICBpZiAoIUNPTVBSRVNTSUJMRS50ZXN0KGZpbGUuZmlsZU5hbWUpKSBjb250aW51ZVxuICAgICAgICBjb25zdCBzb3VyY2UgPSBnemlwU3luYyhmaWxlLnR5cGUgPT09ICdjaHVuaycgPyBmaWxlLmNvZGUgOiBmaWxlLnNvdXJjZSwgeyBsZXZlbDogOSB9KVxuICAgICAgICB0aGlzLmVtaXRGaWxlKHsgdHlwZTogJ2Fzc2V0JywgZmlsZU5hbWU6IGAke2ZpbGUuZmlsZU5hbWV9Lmd6YCwgc291cmNlIH0pXG4gICAgICB9XG4gICAgfSxcbiAgfSxcbn0pXG4iLCIvLyBXaGF0IGZvbGxvd3MgZnJvbSB0aGUgc2V0cycgYW5kIHRoZSBsYW5ndWFnZXMnIGZvbGRlcnMgaXMgbm90IGNvbW1pdHRlZC4gRXZlcnkgY29tbWFuZCB0aGF0IG5lZWRzIGl0IGNhbGxzIHRoaXMgZmlyc3QuXG5pbXBvcnQgeyBzcGF3blN5bmMgfSBmcm9tICdub2RlOmNoaWxkX3Byb2Nlc3MnXG5pbXBvcnQgeyBjcmVhdGVIYXNoIH0gZnJvbSAnbm9kZTpjcnlwdG8nXG5pbXBvcnQgeyBleGlzdHNTeW5jLCByZWFkZGlyU3luYywgcmVhZEZpbGVTeW5jLCBzdGF0U3luYywgd3JpdGVGaWxlU3luYyB9IGZyb20gJ25vZGU6ZnMnXG5pbXBvcnQgeyBkZWxpbWl0ZXIsIGpvaW4sIHJlc29sdmUgfSBmcm9tICdub2RlOnBhdGgnXG5cbmNvbnN0IGRpZ2VzdCA9ICh2YWx1ZSkgPT4gY3JlYXRlSGFzaCgnc2hhMjU2JykudXBkYXRlKEpTT04uc3RyaW5naWZ5KHZhbHVlKSkuZGlnZXN0KCdoZXgnKS5zbGljZSgwLCAxNilcblxuY29uc3QgdmVyc2lvbk9mID0gKHBhdGgpID0+XG4gIHN0YXRTeW5jKHBhdGgpLmlzRGlyZWN0b3J5KClcbiAgICA/IHJlYWRkaXJTeW5jKHBhdGgpLm1hcCgobmFtZSkgPT4gW25hbWUsIHZlcnNpb25PZihqb2luKHBhdGgsIG5hbWUpKV0pXG4gICAgOiBzdGF0U3luYyhwYXRoKS5tdGltZU1zXG5cbi8qKiBSdW5zIGEgc2NyaXB0IHRoYXQgd3JpdGVzIHRvIGBmb2xkZXJgLCB1bmxlc3MgaXQgaGFzIGRvbmUgc28gc2luY2UgaXRzIGlucHV0cyBsYXN0IGNoYW5nZWQuICovXG5mdW5jdGlvbiByZWZyZXNoKHNjcmlwdCwgZm9sZGVyLCBpbnB1dHMsIGFyZ3MgPSBbXSkge1xuICBjb25zdCBzdGFtcCA9IGpvaW4oZm9sZGVyLCAnc3RhbXAnKVxuICBjb25zdCB2ZXJzaW9uID0gZGlnZXN0KFtyZXNvbHZlKCksIC4uLlsnc2NyaXB0cy9nZW5lcmF0ZScsICdwYWNrYWdlLmpzb24nLCAuLi5pbnB1dHNdLm1hcCh2ZXJzaW9uT2YpXSlcbiAgaWYgKGV4aXN0c1N5bmMoc3RhbXApICYmIHJlYWRGaWxlU3luYyhzdGFtcCwgJ3V0ZjgnKSA9PT0gdmVyc2lvbikgcmV0dXJuXG4gIGNvbnN0IGNvbW1hbmQgPSBbJy0taW1wb3J0JywgJ3RzeCcsIGBzY3JpcHRzL2dlbmVyYXRlLyR7c2NyaXB0fWAsIGZvbGRlciwgLi4uYXJnc11cbiAgaWYgKHNwYXduU3luYyhwcm9jZXNzLmV4ZWNQYXRoLCBjb21tYW5kLCB7IHN0ZGlvOiAnaW5oZXJpdCcgfSkuc3RhdHVzICE9PSAwKSB0aHJvdyBuZXcgRXJyb3IoYCR7c2NyaXB0fSBmYWlsZWQuYClcbiAgd3JpdGVGaWxlU3luYyhzdGFtcCwgdmVyc2lvbilcbn1cblxuLyoqIEZhY3RzLCBpY29ucyBhbmQgY29tcGlsZWQgdGV4dC4gSXQgcmV0dXJucyB0aGUgaW1wb3J0IGFsaWFzZXMgZm9yIFZpdGUsIHdoaWNoIHRzY29uZmlnLmpzb24gcmVwZWF0cyBmb3Igb3RoZXIgdG9vbHMuICovXG5leHBvcnQgZnVuY3Rpb24gZ2VuZXJhdGUoKSB7XG4gIGNvbnN0IGV4dHJhU2V0cyA9IChwcm9jZXNzLmVudi5TVU5ET1dOX0VYVFJBX1NFVFMgPz8gJycpLnNwbGl0KGRlbGltaXRlcikuZmlsdGVyKEJvb2xlYW4pXG4gIC8vIEEgZm9sZGVyIG9mIGl0cyBvd24sIHNpbmNlIG90aGVyIHRlc3RzIGFyZSB1c2luZyB0aGUgdXN1YWwgb25lLlxuICBjb25zdCBmb2xkZXIgPSByZXNvbHZlKCcuZ2VuZXJhdGVkJywgZXh0cmFTZXRzLmxlbmd0aCA+IDAgPyBgd2l0aC0ke2RpZ2VzdChleHRyYVNldHMpfWAgOiAnJylcbiAgcmVmcmVzaCgnc291cmNlcy50cycsIGZvbGRlciwgWydzaGFyZWQnLCAncmVuZGVyZXIvaTE4bicsICdyZXNvdXJjZXMvYXJ0JywgLi4uZXh0cmFTZXRzXSwgZXh0cmFTZXRzKVxuICByZXR1cm4ge1xuICAgICdAZ2VuZXJhdGVkJzogZm9sZGVyLFxuICAgICdAc2hhcmVkL3NldHMvZXh0cmEtc2V0cyc6IGpvaW4oZm9sZGVyLCAnZXh0cmEtc2V0cy50cycpLFxuICAgICdAc2hhcmVkJzogcmVzb2x2ZSgnc2hhcmVkJyksXG4gIH1cbn1cblxuZXhwb3J0IGZ1bmN0aW9uIGdlbmVyYXRlRm9udHMoKSB7XG4gIGNvbnN0IGZvbGRlciA9IHJlc29sdmUoJy5nZW5lcmF0ZWQvZm9udHMnKVxuICByZWZyZXNoKCdmb250cy50cycsIGZvbGRlciwgW10pXG4gIHJldHVybiB7ICdAZ2VuZXJhdGVkLWZvbnRzJzogZm9sZGVyIH1cbn1cbiIsImltcG9ydCB2dWUgZnJvbSAnQHZpdGVqcy9wbHVnaW4tdnVlJ1xuaW1wb3J0IHsgZGVmaW5lQ29uZmlnIH0gZnJvbSAnZWxlY3Ryb24tdml0ZSdcbmltcG9ydCB7IHJlc29sdmUgfSBmcm9tICdub2RlOnBhdGgnXG5pbXBvcnQgdHlwZSB7IFBsdWdpbiB9IGZyb20gJ3ZpdGUnXG5pbXBvcnQgeyB0aGlyZFBhcnR5Tm90aWNlcyB9IGZyb20gJy4vc2NyaXB0cy9idWlsZC9ub3RpY2VzJ1xuaW1wb3J0IHsgcHJlY29tcHJlc3MgfSBmcm9tICcuL3NjcmlwdHMvYnVpbGQvcHJlY29tcHJlc3MnXG5pbXBvcnQgeyBnZW5lcmF0ZSwgZ2VuZXJhdGVGb250cyB9IGZyb20gJy4vc2NyaXB0cy9nZW5lcmF0ZS9pbmRleC5tanMnXG5cbmNvbnN0IGFsaWFzID0geyAuLi5nZW5lcmF0ZUZvbnRzKCksIC4uLmdlbmVyYXRlKCkgfVxuY29uc3QgY2hlY2tzID0geyBidW5kbGVyVGltaW5nczogZmFsc2UgfVxuY29uc3Qgbm90aWNlcyA9IHRoaXJkUGFydHlOb3RpY2VzKCdUSElSRC1QQVJUWS1OT1RJQ0VTLnR4dCcpXG5cbi8qKiBlbGVjdHJvbi12aXRlIGluc2lzdHMgb24gcmVsYXRpdmUgcGF0aHMsIHdoaWNoIGJyZWFrIG9uIGEgcGFnZSBhdCBgL3RhYmxlL2AuICovXG5jb25zdCBhYnNvbHV0ZVBhdGhzOiBQbHVnaW4gPSB7IG5hbWU6ICdzdW5kb3duOmFic29sdXRlLXBhdGhzJywgY29uZmlnOiAoKSA9PiAoeyBiYXNlOiAnLycgfSkgfVxuXG5jb25zdCByZWdlbmVyYXRlOiBQbHVnaW4gPSB7XG4gIG5hbWU6ICdzdW5kb3duOnJlZ2VuZXJhdGUnLFxuICBhcHBseTogJ3NlcnZlJyxcbiAgY29uZmlndXJlU2VydmVyOiAoeyB3YXRjaGVyIH0pID0+IHZvaWQgd2F0Y2hlci5hZGQocmVzb2x2ZSgnc2hhcmVkL3NldHMnKSksXG4gIHdhdGNoQ2hhbmdlOiAoKSA9PiB2b2lkIGdlbmVyYXRlKCksXG59XG5cbi8qKiBPbmUgc2NyaXB0IGFuZCBvbmUgc3R5bGUgc2hlZXQgZm9yIGVhY2ggc3RlcCBvZiBhIHBob25lJ3Mgd2F5IGluLCBlYWNoIHdpdGggYWxsIHRoYXQgbm8gZWFybGllciBzdGVwIGhhcyBicm91Z2h0LiAqL1xuY29uc3QgUEhPTkVfU1RBR0VTID0gW1xuICB7IG5hbWU6ICdjb3JlJywgdGVzdDogL3JlbmRlcmVyW1xcXFwvXW1haW5cXC50cyQvLCBwcmlvcml0eTogMyB9LFxuICB7IG5hbWU6ICdyb29tJywgdGVzdDogL1tcXFxcL11Sb29tQXBwXFwudnVlJC8sIHByaW9yaXR5OiAyIH0sXG4gIHsgbmFtZTogJ2dhbWUnLCB0ZXN0OiAvW1xcXFwvXShHdWVzdExvYmJ5fEdhbWVTY3JlZW4pXFwudnVlJC8sIHByaW9yaXR5OiAxIH0sXG5dXG5cbmV4cG9ydCBkZWZhdWx0IGRlZmluZUNvbmZpZyh7XG4gIG1haW46IHtcbiAgICByZXNvbHZlOiB7IGFsaWFzIH0sXG4gICAgcGx1Z2luczogW25vdGljZXMuY29sbGVjdF0sXG4gICAgYnVpbGQ6IHtcbiAgICAgIHRhcmdldDogJ25vZGUxOCcsXG4gICAgICBleHRlcm5hbGl6ZURlcHM6IGZhbHNlLFxuICAgICAgcm9sbGRvd25PcHRpb25zOiB7XG4gICAgICAgIGlucHV0OiB7IG1haW46ICdlbGVjdHJvbi9tYWluLnRzJywgY2xpOiAnZWxlY3Ryb24vY2xpLnRzJyB9LFxuICAgICAgICAvLyB3cyB0cmllcyB0aGVzZSBvcHRpb25hbCBuYXRpdmUgaGVscGVycyBhbmQgZG9lcyB3aXRob3V0IHRoZW0uXG4gICAgICAgIGV4dGVybmFsOiBbJ2VsZWN0cm9uJywgJ2J1ZmZlcnV0aWwnLCAndXRmLTgtdmFsaWRhdGUnXSxcbiAgICAgICAgb3V0cHV0OiB7IGZvcm1hdDogJ2NqcycgfSxcbiAgICAgICAgY2hlY2tzLFxuICAgICAgfSxcbiAgICB9LFxuICB9LFxuICBwcmVsb2FkOiB7XG4gICAgcmVzb2x2ZTogeyBhbGlhcyB9LFxuICAgIC8vIEEgc2FuZGJveGVkIHByZWxvYWQgbXVzdCBiZSBDb21tb25KUy5cbiAgICBidWlsZDogeyB0YXJnZXQ6ICdub2RlMTgnLCByb2xsZG93bk9wdGlvbnM6IHsgaW5wdXQ6ICdlbGVjdHJvbi9wcmVsb2FkLnRzJywgb3V0cHV0OiB7IGZvcm1hdDogJ2NqcycgfSB9IH0sXG4gIH0sXG4gIHJlbmRlcmVyOiB7XG4gICAgcm9vdDogJ3JlbmRlcmVyJyxcbiAgICByZXNvbHZlOiB7IGFsaWFzIH0sXG4gICAgcGx1Z2luczogW3Z1ZSgpLCBhYnNvbHV0ZVBhdGhzLCByZWdlbmVyYXRlLCBwcmVjb21wcmVzcygpLCBub3RpY2VzLmNvbGxlY3QsIG5vdGljZXMud3JpdGVdLFxuICAgIGRlZmluZToge1xuICAgICAgX19WVUVfT1BUSU9OU19BUElfXzogZmFsc2UsXG4gICAgfSxcbiAgICBidWlsZDoge1xuICAgICAgLy8gUGhvbmVzIHJ1biB0aGlzIHRvbywgbm90IG9ubHkgRWxlY3Ryb24ncyBvd24gQ2hyb21pdW0uXG4gICAgICB0YXJnZXQ6ICdlczIwMjAnLFxuICAgICAgY3NzVGFyZ2V0OiBbJ3NhZmFyaTE1LjQnLCAnY2hyb21lOTInXSxcbiAgICAgIG1pbmlmeTogdHJ1ZSxcbiAgICAgIC8vIEEgZm9udCBpbiB0aGUgc3R5bGUgc2hlZXQgd291bGQgYmUgZG93bmxvYWRlZCBieSBldmVyeW9uZSwgbmVlZGVkIG9yIG5vdC5cbiAgICAgIGFzc2V0c0lubGluZUxpbWl0OiAoZmlsZSkgPT4gKGZpbGUuZW5kc1dpdGgoJy53b2ZmMicpID8gZmFsc2UgOiB1bmRlZmluZWQpLFxuICAgICAgcm9sbGRvd25PcHRpb25zOiB7XG4gICAgICAgIGlucHV0OiByZXNvbHZlKCdyZW5kZXJlci9pbmRleC5odG1sJyksXG4gICAgICAgIGNoZWNrcyxcbiAgICAgICAgb3V0cHV0OiB7IGNvZGVTcGxpdHRpbmc6IHsgZ3JvdXBzOiBQSE9ORV9TVEFHRVMgfSB9LFxuICAgICAgfSxcbiAgICB9LFxuICB9LFxufSlcbiJdLCJtYXBwaW5ncyI6Ijs7Ozs7Ozs7O0FBSUEsTUFBYSxZQUFZO0NBQ3ZCO0VBQUUsUUFBUTtFQUFrQixRQUFRO0VBQU8sUUFBUTtFQUFLLE9BQU87Q0FBYTtDQUM1RTtFQUFFLFFBQVE7RUFBZ0IsUUFBUTtFQUFpQixRQUFRO0NBQUk7Q0FDL0Q7RUFBRSxRQUFRO0VBQWdCLFFBQVE7RUFBeUIsUUFBUTtDQUFJO0FBQ3pFOztBQ0hBLE1BQU0saUJBQWlCO0FBQ3ZCLE1BQU0sT0FBTyxPQUFPLElBQUksT0FBTyxFQUFFLEVBQUU7QUFDbkMsTUFBTSxVQUFVOztBQUdoQixNQUFNLFFBQVEsR0FBRyxTQUFtQixhQUFhLEtBQUssR0FBRyxJQUFJLEdBQUcsTUFBTSxDQUFDLENBQUMsS0FBSztBQUU3RSxTQUFTLFNBQVMsUUFBd0I7Q0FDeEMsTUFBTSxFQUFFLE1BQU0sU0FBUyxZQUFZLEtBQUssTUFBTSxLQUFLLFFBQVEsY0FBYyxDQUFDO0NBQzFFLE1BQU0sUUFBUSxZQUFZLE1BQU0sQ0FBQyxDQUFDLFFBQVEsU0FBUyxnQ0FBZ0MsS0FBSyxJQUFJLENBQUM7Q0FDN0YsT0FBTyxDQUFDLEdBQUcsS0FBSyxHQUFHLFFBQVEsSUFBSSxRQUFRLElBQUksR0FBRyxNQUFNLEtBQUssU0FBUyxLQUFLLFFBQVEsSUFBSSxDQUFDLENBQUMsQ0FBQyxDQUFDLEtBQUssTUFBTTtBQUNwRzs7QUFHQSxTQUFnQixrQkFBa0IsTUFBa0Q7Q0FDbEYsTUFBTSxVQUFVLElBQUksSUFBSSxVQUFVLEtBQUssRUFBRSxhQUFhLFFBQVEsNEJBQTRCLE1BQU0sQ0FBQyxDQUFDO0NBQ2xHLElBQUksT0FBTztDQUNYLE9BQU87RUFDTCxTQUFTO0dBQ1AsTUFBTTtHQUNOLGlCQUFpQixXQUFXLE1BQU0sT0FBTyxPQUFPO0dBQ2hELGVBQWUsVUFBVSxRQUFRO0lBQy9CLEtBQUssTUFBTSxRQUFRLE9BQU8sT0FBTyxNQUFNLEdBQ3JDLEtBQUssTUFBTSxVQUFVLEtBQUssU0FBUyxVQUFVLEtBQUssWUFBWSxLQUFLLG1CQUFtQjtLQUNwRixNQUFNLFNBQVMsZUFBZSxLQUFLLE9BQU8sUUFBUSxNQUFNLEVBQUUsQ0FBQyxDQUFDLFdBQVcsTUFBTSxHQUFHLENBQUMsQ0FBQyxHQUFHO0tBQ3JGLElBQUksUUFBUSxRQUFRLElBQUksUUFBUSxNQUFNLE1BQU0sQ0FBQztJQUMvQztHQUVKO0VBQ0Y7RUFDQSxPQUFPO0dBQ0wsTUFBTTtHQUNOLFlBQVksRUFBRSxNQUFNLE1BQU07SUFDeEIsTUFBTSxXQUFXLENBQUMsR0FBRyxJQUFJLElBQUksQ0FBQyxHQUFHLE9BQU8sQ0FBQyxDQUFDLElBQUksUUFBUSxDQUFDLENBQUMsQ0FBQyxDQUFDLEtBQUs7SUFDL0QsY0FBYyxLQUFLLEtBQUssTUFBTSxJQUFJLEdBQUc7S0FBQztLQUFTLEtBQUssc0JBQXNCO0tBQUcsR0FBRztJQUFRLENBQUMsQ0FBQyxLQUFLLElBQUksSUFBSSxJQUFJO0dBQzdHO0VBQ0Y7Q0FDRjtBQUNGOztBQ3hDQSxNQUFNLGVBQWU7O0FBR3JCLE1BQWEscUJBQTZCO0NBQ3hDLE1BQU07Q0FDTixnQkFBZ0I7RUFFZCxPQUFPO0VBQ1AsUUFBUSxVQUFVLFFBQVE7R0FDeEIsS0FBSyxNQUFNLFFBQVEsT0FBTyxPQUFPLE1BQU0sR0FBRztJQUN4QyxJQUFJLENBQUMsYUFBYSxLQUFLLEtBQUssUUFBUSxHQUFHO0lBQ3ZDLE1BQU0sU0FBUyxTQUFTLEtBQUssU0FBUyxVQUFVLEtBQUssT0FBTyxLQUFLLFFBQVEsRUFBRSxPQUFPLEVBQUUsQ0FBQztJQUNyRixLQUFLLFNBQVM7S0FBRSxNQUFNO0tBQVMsVUFBVSxHQUFHLEtBQUssU0FBUztLQUFNO0lBQU8sQ0FBQztHQUMxRTtFQUNGO0NBQ0Y7QUFDRjs7QUNiQSxNQUFNLFVBQVUsVUFBVSxXQUFXLFFBQVEsQ0FBQyxDQUFDLE9BQU8sS0FBSyxVQUFVLEtBQUssQ0FBQyxDQUFDLENBQUMsT0FBTyxLQUFLLENBQUMsQ0FBQyxNQUFNLEdBQUcsRUFBRTtBQUV0RyxNQUFNLGFBQWEsU0FDakIsU0FBUyxJQUFJLENBQUMsQ0FBQyxZQUFZLElBQ3ZCLFlBQVksSUFBSSxDQUFDLENBQUMsS0FBSyxTQUFTLENBQUMsTUFBTSxVQUFVLEtBQUssTUFBTSxJQUFJLENBQUMsQ0FBQyxDQUFDLElBQ25FLFNBQVMsSUFBSSxDQUFDLENBQUM7O0FBR3JCLFNBQVMsUUFBUSxRQUFRLFFBQVEsUUFBUSxPQUFPLENBQUMsR0FBRztDQUNsRCxNQUFNLFFBQVEsS0FBSyxRQUFRLE9BQU87Q0FDbEMsTUFBTSxVQUFVLE9BQU8sQ0FBQyxRQUFRLEdBQUcsR0FBRztFQUFDO0VBQW9CO0VBQWdCLEdBQUc7Q0FBTSxDQUFDLENBQUMsSUFBSSxTQUFTLENBQUMsQ0FBQztDQUNyRyxJQUFJLFdBQVcsS0FBSyxLQUFLLGFBQWEsT0FBTyxNQUFNLE1BQU0sU0FBUztDQUNsRSxNQUFNLFVBQVU7RUFBQztFQUFZO0VBQU8sb0JBQW9CO0VBQVU7RUFBUSxHQUFHO0NBQUk7Q0FDakYsSUFBSSxVQUFVLFFBQVEsVUFBVSxTQUFTLEVBQUUsT0FBTyxVQUFVLENBQUMsQ0FBQyxDQUFDLFdBQVcsR0FBRyxNQUFNLElBQUksTUFBTSxHQUFHLE9BQU8sU0FBUztDQUNoSCxjQUFjLE9BQU8sT0FBTztBQUM5Qjs7QUFHQSxTQUFnQixXQUFXO0NBQ3pCLE1BQU0sYUFBYSxRQUFRLElBQUksc0JBQXNCLEdBQUEsQ0FBSSxNQUFNLFNBQVMsQ0FBQyxDQUFDLE9BQU8sT0FBTztDQUV4RixNQUFNLFNBQVMsUUFBUSxjQUFjLFVBQVUsU0FBUyxJQUFJLFFBQVEsT0FBTyxTQUFTLE1BQU0sRUFBRTtDQUM1RixRQUFRLGNBQWMsUUFBUTtFQUFDO0VBQVU7RUFBaUI7RUFBaUIsR0FBRztDQUFTLEdBQUcsU0FBUztDQUNuRyxPQUFPO0VBQ0wsY0FBYztFQUNkLDJCQUEyQixLQUFLLFFBQVEsZUFBZTtFQUN2RCxXQUFXLFFBQVEsUUFBUTtDQUM3QjtBQUNGO0FBRUEsU0FBZ0IsZ0JBQWdCO0NBQzlCLE1BQU0sU0FBUyxRQUFRLGtCQUFrQjtDQUN6QyxRQUFRLFlBQVksUUFBUSxDQUFDLENBQUM7Q0FDOUIsT0FBTyxFQUFFLG9CQUFvQixPQUFPO0FBQ3RDOztBQ2hDQSxNQUFNLFFBQVE7Q0FBRSxHQUFHLGNBQWM7Q0FBRyxHQUFHLFNBQVM7QUFBRTtBQUNsRCxNQUFNLFNBQVMsRUFBRSxnQkFBZ0IsTUFBTTtBQUN2QyxNQUFNLFVBQVUsa0JBQWtCLHlCQUF5QjtBQW1CM0QsSUFBQSwrQkFBZSxhQUFhO0NBQzFCLE1BQU07RUFDSixTQUFTLEVBQUUsTUFBTTtFQUNqQixTQUFTLENBQUMsUUFBUSxPQUFPO0VBQ3pCLE9BQU87R0FDTCxRQUFRO0dBQ1IsaUJBQWlCO0dBQ2pCLGlCQUFpQjtJQUNmLE9BQU87S0FBRSxNQUFNO0tBQW9CLEtBQUs7SUFBa0I7SUFFMUQsVUFBVTtLQUFDO0tBQVk7S0FBYztJQUFnQjtJQUNyRCxRQUFRLEVBQUUsUUFBUSxNQUFNO0lBQ3hCO0dBQ0Y7RUFDRjtDQUNGO0NBQ0EsU0FBUztFQUNQLFNBQVMsRUFBRSxNQUFNO0VBRWpCLE9BQU87R0FBRSxRQUFRO0dBQVUsaUJBQWlCO0lBQUUsT0FBTztJQUF1QixRQUFRLEVBQUUsUUFBUSxNQUFNO0dBQUU7RUFBRTtDQUMxRztDQUNBLFVBQVU7RUFDUixNQUFNO0VBQ04sU0FBUyxFQUFFLE1BQU07RUFDakIsU0FBUztHQUFDLElBQUk7R0FBRztJQXhDVyxNQUFNO0lBQTBCLGVBQWUsRUFBRSxNQUFNLElBQUk7R0F3Q3RFO0dBQWU7SUFyQ2xDLE1BQU07SUFDTixPQUFPO0lBQ1Asa0JBQWtCLEVBQUUsY0FBYyxLQUFLLFFBQVEsSUFBSSxRQUFRLGFBQWEsQ0FBQztJQUN6RSxtQkFBbUIsS0FBSyxTQUFTO0dBa0NDO0dBQVksWUFBWTtHQUFHLFFBQVE7R0FBUyxRQUFRO0VBQUs7RUFDekYsUUFBUSxFQUNOLHFCQUFxQixNQUN2QjtFQUNBLE9BQU87R0FFTCxRQUFRO0dBQ1IsV0FBVyxDQUFDLGNBQWMsVUFBVTtHQUNwQyxRQUFRO0dBRVIsb0JBQW9CLFNBQVUsS0FBSyxTQUFTLFFBQVEsSUFBSSxRQUFRLEtBQUE7R0FDaEUsaUJBQWlCO0lBQ2YsT0FBTyxRQUFRLHFCQUFxQjtJQUNwQztJQUNBLFFBQVEsRUFBRSxlQUFlLEVBQUUsUUFBUTtLQTNDekM7TUFBRSxNQUFNO01BQVEsTUFBTTtNQUEwQixVQUFVO0tBQUU7S0FDNUQ7TUFBRSxNQUFNO01BQVEsTUFBTTtNQUFzQixVQUFVO0tBQUU7S0FDeEQ7TUFBRSxNQUFNO01BQVEsTUFBTTtNQUFzQyxVQUFVO0tBQUU7SUF5Qy9CLEVBQWEsRUFBRTtHQUNwRDtFQUNGO0NBQ0Y7QUFDRixDQUFDIn0=