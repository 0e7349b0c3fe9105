import { breachesIn } from '../../support/contract';

/** Chromium logs most violations itself, even in a frame with no scripts, but not a caught eval. */
function logViolations() {
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) => {
    console.error(
      `Content Security Policy: ${effectiveDirective} blocked ${blockedURI} in ${sourceFile}`,
    );
  });
}

/** Adds to `faults` each uncaught error, policy violation and call outside the backend's contract. */
export async function watchContext(context, faults) {
  await context.addInitScript(logViolations);
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  context.on('weberror', (event) => faults.push(event.error().message));
  context.on('request', (request) => {
    const sent = { method: request.method(), url: request.url(), headers: request.headers() };
    faults.push(...breachesIn(sent));
  });
  return context;
}
