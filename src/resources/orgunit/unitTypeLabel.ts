import type { UnitType } from '@/domain/policies';

const LABELS: Record<UnitType, string> = {
  biz: 'Business',
  inv: 'Investor',
  cp: 'Channel partner',
  inc: 'Incubator',
  ROOT: 'Platform',
  SYSTEM: 'System',
};

export const unitTypeLabel = (type: UnitType | null): string => (type ? LABELS[type] : 'Branch');
