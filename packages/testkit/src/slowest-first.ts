import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These take longest, mostly in waiting. Started last, they would leave the cores idle at the end. */
const SLOWEST = /\/((crash|drill|kinds)\.long|deploy-twice|lifecycle|simulation|crash)\.test\.ts$/;

export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification) => Number(SLOWEST.test(moduleId));
    return (await super.sort(files)).toSorted((one, other) => isSlow(other) - isSlow(one));
  }
}
