declare module "fs-native-extensions" {
  /** Takes an exclusive advisory lock on an open file. False if another holds it. */
  export function tryLock(descriptor: number): boolean;
}
