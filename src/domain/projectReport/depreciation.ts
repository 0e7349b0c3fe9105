import { sum } from '../numbers';
import { FIXED_ASSETS } from './heads';
import type { ReportInputs } from './inputs';

type Asset = (typeof FIXED_ASSETS)[number];

const valueAfter = (asset: Asset, cost: number, years: number) =>
  'wdvRate' in asset
    ? cost * (1 - asset.wdvRate / 100) ** years
    : cost * Math.max(1 - years / asset.writeOffYears, 0);

/** One year of the fixed assets, each depreciated for the full year. Years count from 1. */
export function assetYear({ projectCapex = {} }: ReportInputs, year: number) {
  const lines = FIXED_ASSETS.flatMap((asset) => {
    const cost = projectCapex[asset.key];
    if (!cost) return [];
    const closing = valueAfter(asset, cost, year);
    return { asset, closing, depreciation: valueAfter(asset, cost, year - 1) - closing };
  });
  const depreciation = sum(lines, (line) => line.depreciation);
  const closing = sum(lines, (line) => line.closing);
  return { lines, opening: closing + depreciation, depreciation, closing };
}
