/** US letter, in points. html2pdf reads margins as top, left, bottom, right. */
export const PAPER = { width: 612, height: 792 };
export const MARGIN = { top: 30, left: 10, bottom: 30, right: 40 };

const PX_PER_POINT = 96 / 72;

/** The printed part of a page, in CSS pixels. */
export const PRINTED = {
  width: Math.floor((PAPER.width - MARGIN.left - MARGIN.right) * PX_PER_POINT),
  height: Math.floor((PAPER.height - MARGIN.top - MARGIN.bottom) * PX_PER_POINT),
};

/** Never add `allow-scripts`: the visible iframe shares the app's origin so we can read it. */
export const FRAME_SANDBOX = 'allow-same-origin allow-modals';
