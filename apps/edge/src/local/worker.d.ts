/** The built Worker, which is put beside its wrapper when workerd starts. */
declare const worker: { fetch(request: Request, ...rest: unknown[]): Promise<Response> };
export default worker;
