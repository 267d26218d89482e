export const JOBS = {};
