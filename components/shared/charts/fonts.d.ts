/** The bundler gives a font file's bytes. */
declare module "*.ttf" {
  const bytes: Uint8Array;
  export default bytes;
}
