/** A host's durable store besides the database: a directory, R2, or a bucket with S3's API. */
export interface FileStore<Folder extends string> {
  /** Resolves once the file is durable. A reader sees all of it or none. */
  put(folder: Folder, name: string, content: Uint8Array): Promise<void>;
  get(folder: Folder, name: string): Promise<Uint8Array | null>;
  /** The first names that sort after `after`, in order. */
  list(folder: Folder, after: string, limit: number): Promise<string[]>;
  /** A file that is already gone is no error. */
  delete(folder: Folder, names: string[]): Promise<void>;
}
