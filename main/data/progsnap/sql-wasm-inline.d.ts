/** The build that carries its WebAssembly inside, so that it can be bundled. */
declare module 'sql.js/dist/sql-wasm-inline.js' {
  export { default } from 'sql.js';
}
