import { SPRINT } from '@/widgets/tags/tagKinds';
import { TagList } from './TagList';

export default function SprintsPage() {
  return <TagList kind={SPRINT} />;
}
