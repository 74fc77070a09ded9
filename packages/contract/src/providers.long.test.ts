import { test } from "./helpers.ts";
import { bySource, expectRelayed, offline, TYPICAL } from "./provider-samples.ts";

const others = bySource(offline).filter(([source]) => !TYPICAL.includes(source));
test.for(others)("%s is verified, answered, typed and delivered once", expectRelayed);
