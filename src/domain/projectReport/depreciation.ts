import { sum } from '../numbers';
import type { Asset, AssetKind } from './plan';

/** Yearly depreciation on written-down value, in per cent. */
export const DEPRECIATION_RATES: Record<Exclude<AssetKind, 'preliminary'>, number> = {
  land: 0,
  livestock: 0,
  building: 10,
  furniture: 10,
  electrification: 10,
  machinery: 15,
  vehicles: 15,
  computers: 40,
  software: 40,
};

/** Preliminary expenses are written off evenly over this many years. */
export const WRITE_OFF_YEARS = 5;

export const costOf = ({ quantity, rate }: Asset): number => quantity * rate;

const valueAfter = (asset: Asset, years: number) =>
  asset.kind === 'preliminary'
    ? costOf(asset) * Math.max(1 - years / WRITE_OFF_YEARS, 0)
    : costOf(asset) * (1 - DEPRECIATION_RATES[asset.kind] / 100) ** years;

/** One year of the assets, each charged for the full year. Years count from 1. */
export function assetYear(assets: Asset[], year: number) {
  const lines = assets.map((asset) => {
    const closing = valueAfter(asset, year);
    return { asset, closing, charge: valueAfter(asset, year - 1) - closing };
  });
  const depreciation = sum(lines, (line) => (line.asset.kind === 'preliminary' ? 0 : line.charge));
  const writeOff = sum(lines, (line) => (line.asset.kind === 'preliminary' ? line.charge : 0));
  const charge = depreciation + writeOff;
  const closing = sum(lines, (line) => line.closing);
  return { lines, opening: closing + charge, depreciation, writeOff, charge, closing };
}
