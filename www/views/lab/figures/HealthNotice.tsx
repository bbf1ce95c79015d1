import type { Health, TrainSettings } from '../../../generated/engine';
import { useLaterText } from '../../../i18n';
import { Notice } from '../../../ui/Notice';

/** Says so when a model has learned too little for its neighbours to mean much, and what to change. */
export function HealthNotice({ of: health, settings }: { of: Health; settings: TrainSettings }) {
  const t = useLaterText().lab.health;
  if (!health.trouble) return null;
  return (
    <Notice kind="warning">
      {t[health.trouble](health)} {t.remedy(settings)}
    </Notice>
  );
}
