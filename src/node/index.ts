/**
 * Long runs under Node: worker threads, and shards for several machines.
 * @module scoring-nim/node
 */
export { computeShard, mergeShards, type ShardOptions } from "./shards.js";
export { payoffFunctionAsync, type ThreadOptions } from "./threads.js";
