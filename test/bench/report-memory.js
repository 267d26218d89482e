// Loaded into a worker ahead of its own code, so that its last message also says how much memory it used.
const send = process.send.bind(process);
process.send = (message, done) => {
  if (message.type !== 'done') return send(message, done);
  const finished = Date.now();
  const peak = process.resourceUsage().maxRSS * 1024;
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return send(
    { ...message, value: { bundle: message.value, finished, peak, held: heapUsed + external } },
    done,
  );
};
