package dev.nonet.analysis.derive;

import dev.nonet.analysis.Task;
import dev.nonet.core.derive.Obstacle;
import dev.nonet.formats.RecordBatch;
import java.util.Map;

/**
 * What a {@link Task} gives.
 *
 * @param children each with the own column {@link RecordDeriver#PARENT}, and with its parent's line
 * @param passedOver the parents that gave nothing because they are not taken. Each is counted in one task only.
 */
public record DerivedRecords(RecordBatch children, Map<Obstacle, Long> passedOver) {}
