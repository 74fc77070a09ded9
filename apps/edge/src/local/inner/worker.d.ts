/** The built Worker, which is put beneath its wrapper when workerd starts. */
declare const worker: { fetch(request: Request, ...rest: unknown[]): Promise<Response> };
export default worker;
