import { msg, t } from '@lingui/core/macro';
import { translate, type Translatable } from '@/domain/i18n';
import type { UnitType } from '@/domain/policies';

const LABELS: Record<UnitType, Translatable> = {
  biz: msg`Business`,
  inv: msg`Investor`,
  cp: msg`Channel partner`,
  inc: msg`Incubator`,
  ROOT: msg`Platform`,
  SYSTEM: msg`System`,
};

export const unitTypeLabel = (type: UnitType | null): string =>
  type ? translate(LABELS[type]) : t`Branch`;
