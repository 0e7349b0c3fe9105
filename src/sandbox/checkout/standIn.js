// Runs in the browser, in sandbox mode only. Cashfree's loader uses `window.Cashfree` when there
// is one, and then fetches nothing.
window.Cashfree = () => ({
  async checkout({ paymentSessionId: session }) {
    const dialog = document.createElement('dialog');
    dialog.setAttribute('aria-label', 'Sandbox checkout');
    dialog.style.cssText =
      'max-width: min(26rem, 90vw); border: 1px solid gray; border-radius: 10px; padding: 24px';
    dialog.innerHTML = `
      <h2 style="margin: 0">Sandbox checkout</h2>
      <p>No money moves. Choose how this payment ends. A pending one waits until you
        <a href="/_sandbox/checkout" target="_blank">settle it as the bank</a>.</p>
      <form method="dialog" style="display: flex; flex-wrap: wrap; gap: 8px">
        <button value="SUCCESS">Pay</button>
        <button value="PENDING">Leave pending</button>
        <button value="FAILED">Fail</button>
        <button value="">Close</button>
      </form>`;
    for (const button of dialog.querySelectorAll('button')) {
      button.style.cssText = 'font: inherit; padding: 6px 14px';
    }
    document.body.append(dialog);
    dialog.showModal();
    await new Promise((resolve) => dialog.addEventListener('close', resolve));
    dialog.remove();

    const status = dialog.returnValue;
    if (!status) return { error: { message: 'The payment window was closed.' } };
    const body = new URLSearchParams({ session, status });
    await fetch('/_sandbox/checkout', { method: 'POST', body });
    return { paymentDetails: { paymentMessage: 'Payment finished. Check status.' } };
  },
});
