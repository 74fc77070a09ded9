/** The built Worker, which is put beneath its wrapper when workerd starts. */
declare const worker: Record<string, (event: unknown, env: object, context: unknown) => unknown>;
export default worker;
