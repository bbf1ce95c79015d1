// Bundles the front end into the folder that it is given, once for each line of input, and answers with a line
// of JSON. It stays running between builds because starting takes longer than building again.
//
// The chunks are classic scripts, not modules: they also run from a disk, the browser checks each against its
// digest, and one that failed to load can be asked for again.

import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { type Configuration, type MultiStats, rspack } from '@rspack/core';

/** docs/hosting.md states these, and www/boot.ts turns older ones away. */
const BROWSERS = ['safari 16.4', 'firefox 115', 'chrome 117'];

const [folder = '.'] = process.argv.slice(2);

function bundleOf(
  entry: Record<string, string>,
  browsers: string[],
  dynamicImportMode: 'lazy' | 'eager' = 'eager',
): Configuration {
  const jsc = {
    parser: { syntax: 'typescript', tsx: true },
    transform: { react: { runtime: 'automatic', importSource: 'preact' } },
  };
  return {
    mode: 'production',
    devtool: false,
    cache: true,
    performance: false,
    target: `browserslist:${browsers}`,
    entry,
    output: { path: resolve(folder), publicPath: 'app/', filename: '[name].js' },
    resolve: { extensions: ['.ts', '.tsx', '.js'] },
    module: {
      parser: { javascript: { dynamicImportMode } },
      rules: [
        { test: /\.tsx?$/, loader: 'builtin:swc-loader', options: { jsc } },
        {
          test: /\.css$/,
          oneOf: [
            {
              issuer: /[\\/]www[\\/](views|course|widgets[\\/](python|files))[\\/].*\.tsx?$/,
              type: 'javascript/auto',
              use: [
                resolve('crates/xtask/web/styles-loader.mjs'),
                { loader: 'builtin:lightningcss-loader', options: { minify: true, targets: browsers } },
              ],
            },
            { type: 'css' },
          ],
        },
        { test: /\.(txt|md|py)$/, type: 'asset/source' },
        { test: /\.woff2$/, type: 'asset/resource', generator: { publicPath: './' } },
      ],
    },
  };
}

function app(): Configuration {
  const shared = bundleOf({ main: './www/main.tsx' }, BROWSERS, 'lazy');
  return {
    ...shared,
    output: {
      ...shared.output,
      filename: '[name]-[contenthash:12].js',
      cssFilename: '[name]-[contenthash:12].css',
      assetModuleFilename: '[name]-[contenthash:12][ext]',
      crossOriginLoading: 'anonymous',
      chunkLoadTimeout: 30_000,
    },
    plugins: [
      // Chrome then compiles a screen's code while it arrives, and not during the first tap that needs it.
      new rspack.BannerPlugin({
        banner: '//# allFunctionsCalledOnLoad',
        raw: true,
        test: /\.js$/,
        stage: rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
      }),
      new rspack.SubresourceIntegrityPlugin({ hashFuncNames: ['sha256'], htmlPlugin: false }),
    ],
    optimization: {
      splitChunks: {
        minSize: 20_000,
        maxAsyncRequests: 5,
      },
    },
  };
}

const compiler = rspack([
  app(),
  bundleOf(
    {
      worker: './www/engine/worker.ts',
      reader: './www/engine/reading/worker.ts',
      'service-worker': './www/engine/offline/service-worker.ts',
    },
    BROWSERS,
  ),
  bundleOf({ boot: './www/boot.ts' }, ['ie 11']),
]);
const run = promisify(compiler.run.bind(compiler)) as () => Promise<MultiStats>;

for await (const _ of createInterface(process.stdin)) {
  const stats = await run();
  const failed = stats.hasErrors() || stats.hasWarnings();
  if (failed) console.error(stats.toString('errors-warnings'));
  const files = stats.stats.flatMap(({ compilation }) => compilation.getAssets().map(({ name }) => name));
  console.log(JSON.stringify(failed ? null : files));
}
compiler.close(() => undefined);
