/** The bundler's own: where a chunk is fetched from. */
declare let __webpack_get_script_filename__: (chunk: unknown) => string;

/** After a script has failed, asks for the next ones at a new address: the browser may have cached the wrong answer. */
export function retryScriptsAfresh() {
  const pathOf = __webpack_get_script_filename__;
  const onError = ({ target }: Event) => {
    if (!(target instanceof HTMLScriptElement)) return;
    const attempt = Date.now();
    __webpack_get_script_filename__ = (chunk) => `${pathOf(chunk)}?attempt=${attempt}`;
  };
  addEventListener('error', onError, true);
}
