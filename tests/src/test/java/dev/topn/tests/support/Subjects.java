package dev.topn.tests.support;

import static dev.topn.tests.support.ReferenceSort.comparing;
import static dev.topn.tests.support.Samples.chars;
import static dev.topn.tests.support.Samples.dateTimes;
import static dev.topn.tests.support.Samples.dates;
import static dev.topn.tests.support.Samples.days;
import static dev.topn.tests.support.Samples.decimals;
import static dev.topn.tests.support.Samples.doubles;
import static dev.topn.tests.support.Samples.durations;
import static dev.topn.tests.support.Samples.floats;
import static dev.topn.tests.support.Samples.instants;
import static dev.topn.tests.support.Samples.ints;
import static dev.topn.tests.support.Samples.longs;
import static dev.topn.tests.support.Samples.orNull;
import static dev.topn.tests.support.Samples.pick;
import static dev.topn.tests.support.Samples.strings;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.naturalOrder;

import dev.topn.tests.support.Types.BooleanChar;
import dev.topn.tests.support.Types.BoxedBooleans;
import dev.topn.tests.support.Types.BoxedChars;
import dev.topn.tests.support.Types.BoxedDoubles;
import dev.topn.tests.support.Types.BoxedFloats;
import dev.topn.tests.support.Types.BoxedInts;
import dev.topn.tests.support.Types.BoxedLongs;
import dev.topn.tests.support.Types.BoxedShorts;
import dev.topn.tests.support.Types.ByteByte;
import dev.topn.tests.support.Types.CharBoolean;
import dev.topn.tests.support.Types.Columns;
import dev.topn.tests.support.Types.DateTimes;
import dev.topn.tests.support.Types.Dates;
import dev.topn.tests.support.Types.Decimals;
import dev.topn.tests.support.Types.DoubleFloat;
import dev.topn.tests.support.Types.Durations;
import dev.topn.tests.support.Types.Enums;
import dev.topn.tests.support.Types.FloatInt;
import dev.topn.tests.support.Types.Generic;
import dev.topn.tests.support.Types.Instants;
import dev.topn.tests.support.Types.IntDouble;
import dev.topn.tests.support.Types.LongLong;
import dev.topn.tests.support.Types.ShortReversed;
import dev.topn.tests.support.Types.Strings;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;

/** Each of {@link Types}, with its random rows and its meaning. */
public final class Subjects {
  private Subjects() {}

  public static List<Subject<?, ?>> createAll() {
    return List.of(
        new Subject<IntDouble, Integer>(
            (r, id) -> new IntDouble(r.nextInt(3), doubles(r), id),
            IntDouble::key,
            high -> comparing(IntDouble::value, ReferenceSort::compareNumbers, high),
            new Calls<>(
                Types_IntDoubleTopN.highest(), Types_IntDoubleTopN::top, Types_IntDoubleTopN::top),
            new Calls<>(
                Types_IntDoubleTopN.lowest(),
                Types_IntDoubleTopN::bottom,
                Types_IntDoubleTopN::bottom)),
        new Subject<LongLong, Long>(
            (r, id) -> new LongLong(longs(r), longs(r), id),
            LongLong::key,
            high -> comparing(LongLong::value, naturalOrder(), high),
            new Calls<>(
                Types_LongLongTopN.highest(), Types_LongLongTopN::top, Types_LongLongTopN::top),
            new Calls<>(
                Types_LongLongTopN.lowest(),
                Types_LongLongTopN::bottom,
                Types_LongLongTopN::bottom)),
        new Subject<ShortReversed, Short>(
            (r, id) -> new ShortReversed((short) r.nextInt(-1, 2), longs(r), id),
            ShortReversed::key,
            high -> comparing(ShortReversed::value, naturalOrder(), !high),
            new Calls<>(
                Types_ShortReversedTopN.highest(),
                Types_ShortReversedTopN::top,
                Types_ShortReversedTopN::top),
            new Calls<>(
                Types_ShortReversedTopN.lowest(),
                Types_ShortReversedTopN::bottom,
                Types_ShortReversedTopN::bottom)),
        new Subject<DoubleFloat, Double>(
            (r, id) -> new DoubleFloat(doubles(r), floats(r), id),
            row -> row.key() + 0.0,
            high -> comparing(DoubleFloat::value, ReferenceSort::compareNumbers, high),
            new Calls<>(
                Types_DoubleFloatTopN.highest(),
                Types_DoubleFloatTopN::top,
                Types_DoubleFloatTopN::top),
            new Calls<>(
                Types_DoubleFloatTopN.lowest(),
                Types_DoubleFloatTopN::bottom,
                Types_DoubleFloatTopN::bottom)),
        new Subject<FloatInt, Float>(
            (r, id) -> new FloatInt(floats(r), ints(r), id),
            row -> row.key() + 0f,
            high -> comparing(FloatInt::value, naturalOrder(), high),
            new Calls<>(
                Types_FloatIntTopN.highest(), Types_FloatIntTopN::top, Types_FloatIntTopN::top),
            new Calls<>(
                Types_FloatIntTopN.lowest(),
                Types_FloatIntTopN::bottom,
                Types_FloatIntTopN::bottom)),
        new Subject<CharBoolean, Character>(
            (r, id) -> new CharBoolean(chars(r), r.nextBoolean(), id),
            CharBoolean::key,
            high -> comparing(CharBoolean::value, naturalOrder(), high),
            new Calls<>(
                Types_CharBooleanTopN.highest(),
                Types_CharBooleanTopN::top,
                Types_CharBooleanTopN::top),
            new Calls<>(
                Types_CharBooleanTopN.lowest(),
                Types_CharBooleanTopN::bottom,
                Types_CharBooleanTopN::bottom)),
        new Subject<BooleanChar, Boolean>(
            (r, id) -> new BooleanChar(r.nextBoolean(), chars(r), id),
            BooleanChar::key,
            high -> comparing(BooleanChar::value, naturalOrder(), high),
            new Calls<>(
                Types_BooleanCharTopN.highest(),
                Types_BooleanCharTopN::top,
                Types_BooleanCharTopN::top),
            new Calls<>(
                Types_BooleanCharTopN.lowest(),
                Types_BooleanCharTopN::bottom,
                Types_BooleanCharTopN::bottom)),
        new Subject<ByteByte, Byte>(
            (r, id) -> new ByteByte((byte) r.nextInt(126, 130), (byte) r.nextInt(), id),
            ByteByte::key,
            high -> comparing(ByteByte::value, naturalOrder(), high),
            new Calls<>(
                Types_ByteByteTopN.highest(), Types_ByteByteTopN::top, Types_ByteByteTopN::top),
            new Calls<>(
                Types_ByteByteTopN.lowest(),
                Types_ByteByteTopN::bottom,
                Types_ByteByteTopN::bottom)),
        new Subject<BoxedLongs, Long>(
            (r, id) ->
                new BoxedLongs(orNull(r, pick(r, 0L, Long.MIN_VALUE)), orNull(r, longs(r)), id),
            BoxedLongs::key,
            high -> comparing(BoxedLongs::value, naturalOrder(), high),
            new Calls<>(
                Types_BoxedLongsTopN.highest(),
                Types_BoxedLongsTopN::top,
                Types_BoxedLongsTopN::top),
            new Calls<>(
                Types_BoxedLongsTopN.lowest(),
                Types_BoxedLongsTopN::bottom,
                Types_BoxedLongsTopN::bottom)),
        new Subject<BoxedDoubles, Double>(
            (r, id) -> new BoxedDoubles(orNull(r, doubles(r)), orNull(r, doubles(r)), id),
            row -> row.key() == null ? null : row.key() + 0.0,
            high -> comparing(BoxedDoubles::value, ReferenceSort::compareNumbers, high),
            new Calls<>(
                Types_BoxedDoublesTopN.highest(),
                Types_BoxedDoublesTopN::top,
                Types_BoxedDoublesTopN::top),
            new Calls<>(
                Types_BoxedDoublesTopN.lowest(),
                Types_BoxedDoublesTopN::bottom,
                Types_BoxedDoublesTopN::bottom)),
        new Subject<BoxedFloats, Float>(
            (r, id) -> new BoxedFloats(orNull(r, floats(r)), orNull(r, floats(r)), id),
            row -> row.key() == null ? null : row.key() + 0f,
            high -> comparing(BoxedFloats::value, ReferenceSort::compareNumbers, !high),
            new Calls<>(
                Types_BoxedFloatsTopN.highest(),
                Types_BoxedFloatsTopN::top,
                Types_BoxedFloatsTopN::top),
            new Calls<>(
                Types_BoxedFloatsTopN.lowest(),
                Types_BoxedFloatsTopN::bottom,
                Types_BoxedFloatsTopN::bottom)),
        new Subject<BoxedInts, Integer>(
            (r, id) -> new BoxedInts(orNull(r, ints(r)), orNull(r, ints(r)), id),
            BoxedInts::key,
            high -> comparing(BoxedInts::value, naturalOrder(), high),
            new Calls<>(
                Types_BoxedIntsTopN.highest(), Types_BoxedIntsTopN::top, Types_BoxedIntsTopN::top),
            new Calls<>(
                Types_BoxedIntsTopN.lowest(),
                Types_BoxedIntsTopN::bottom,
                Types_BoxedIntsTopN::bottom)),
        new Subject<BoxedChars, Character>(
            (r, id) -> new BoxedChars(orNull(r, chars(r)), orNull(r, chars(r)), id),
            BoxedChars::key,
            high -> comparing(BoxedChars::value, naturalOrder(), high),
            new Calls<>(
                Types_BoxedCharsTopN.highest(),
                Types_BoxedCharsTopN::top,
                Types_BoxedCharsTopN::top),
            new Calls<>(
                Types_BoxedCharsTopN.lowest(),
                Types_BoxedCharsTopN::bottom,
                Types_BoxedCharsTopN::bottom)),
        new Subject<BoxedBooleans, Boolean>(
            (r, id) ->
                new BoxedBooleans(orNull(r, r.nextBoolean()), orNull(r, r.nextBoolean()), id),
            BoxedBooleans::key,
            high -> comparing(BoxedBooleans::value, naturalOrder(), high),
            new Calls<>(
                Types_BoxedBooleansTopN.highest(),
                Types_BoxedBooleansTopN::top,
                Types_BoxedBooleansTopN::top),
            new Calls<>(
                Types_BoxedBooleansTopN.lowest(),
                Types_BoxedBooleansTopN::bottom,
                Types_BoxedBooleansTopN::bottom)),
        new Subject<BoxedShorts, Byte>(
            (r, id) ->
                new BoxedShorts(orNull(r, (byte) r.nextInt(-1, 1)), orNull(r, (short) ints(r)), id),
            BoxedShorts::key,
            high -> comparing(BoxedShorts::value, naturalOrder(), high),
            new Calls<>(
                Types_BoxedShortsTopN.highest(),
                Types_BoxedShortsTopN::top,
                Types_BoxedShortsTopN::top),
            new Calls<>(
                Types_BoxedShortsTopN.lowest(),
                Types_BoxedShortsTopN::bottom,
                Types_BoxedShortsTopN::bottom)),
        new Subject<Enums, DayOfWeek>(
            (r, id) -> new Enums(orNull(r, days(r)), orNull(r, days(r)), id),
            Enums::key,
            high -> comparing(Enums::value, naturalOrder(), high),
            new Calls<>(Types_EnumsTopN.highest(), Types_EnumsTopN::top, Types_EnumsTopN::top),
            new Calls<>(
                Types_EnumsTopN.lowest(), Types_EnumsTopN::bottom, Types_EnumsTopN::bottom)),
        new Subject<Strings, String>(
            (r, id) -> new Strings(orNull(r, strings(r)), orNull(r, strings(r)), id),
            Strings::key,
            high -> comparing(Strings::value, naturalOrder(), high),
            new Calls<>(
                Types_StringsTopN.highest(), Types_StringsTopN::top, Types_StringsTopN::top),
            new Calls<>(
                Types_StringsTopN.lowest(), Types_StringsTopN::bottom, Types_StringsTopN::bottom)),
        new Subject<Decimals, BigDecimal>(
            (r, id) -> new Decimals(orNull(r, decimals(r)), orNull(r, decimals(r)), id),
            Decimals::key,
            high -> comparing(Decimals::value, naturalOrder(), high),
            new Calls<>(
                Types_DecimalsTopN.highest(), Types_DecimalsTopN::top, Types_DecimalsTopN::top),
            new Calls<>(
                Types_DecimalsTopN.lowest(),
                Types_DecimalsTopN::bottom,
                Types_DecimalsTopN::bottom)),
        new Subject<Instants, String>(
            (r, id) -> new Instants(orNull(r, "one"), orNull(r, instants(r)), id),
            Instants::key,
            high -> comparing(Instants::value, naturalOrder(), high),
            new Calls<>(
                Types_InstantsTopN.highest(), Types_InstantsTopN::top, Types_InstantsTopN::top),
            new Calls<>(
                Types_InstantsTopN.lowest(),
                Types_InstantsTopN::bottom,
                Types_InstantsTopN::bottom)),
        new Subject<Dates, LocalDate>(
            (r, id) -> new Dates(orNull(r, dates(r)), orNull(r, dates(r)), id),
            Dates::key,
            high -> comparing(Dates::value, naturalOrder(), high),
            new Calls<>(Types_DatesTopN.highest(), Types_DatesTopN::top, Types_DatesTopN::top),
            new Calls<>(
                Types_DatesTopN.lowest(), Types_DatesTopN::bottom, Types_DatesTopN::bottom)),
        new Subject<DateTimes, Integer>(
            (r, id) -> new DateTimes(r.nextInt(2), orNull(r, dateTimes(r)), id),
            DateTimes::key,
            high -> comparing(DateTimes::value, naturalOrder(), high),
            new Calls<>(
                Types_DateTimesTopN.highest(), Types_DateTimesTopN::top, Types_DateTimesTopN::top),
            new Calls<>(
                Types_DateTimesTopN.lowest(),
                Types_DateTimesTopN::bottom,
                Types_DateTimesTopN::bottom)),
        new Subject<Durations, Integer>(
            (r, id) -> new Durations(r.nextInt(2), orNull(r, durations(r)), id),
            Durations::key,
            high -> comparing(Durations::value, naturalOrder(), !high),
            new Calls<>(
                Types_DurationsTopN.highest(), Types_DurationsTopN::top, Types_DurationsTopN::top),
            new Calls<>(
                Types_DurationsTopN.lowest(),
                Types_DurationsTopN::bottom,
                Types_DurationsTopN::bottom)),
        new Subject<Types.IntPair, Types_IntPairTopN.Key>(
            (r, id) ->
                new Types.IntPair(
                    pick(r, -1, 0, Integer.MIN_VALUE),
                    pick(r, -1, 0, Integer.MAX_VALUE),
                    orNull(r, Samples.zonedTimes(r).toOffsetDateTime()),
                    id),
            row -> new Types_IntPairTopN.Key(row.left(), row.right()),
            high -> comparing(Types.IntPair::value, OffsetDateTime.timeLineOrder(), high),
            Calls.of(Types_IntPairTopN.highest()),
            Calls.of(Types_IntPairTopN.lowest())),
        new Subject<Types.SmallParts, Types_SmallPartsTopN.Key>(
            (r, id) ->
                new Types.SmallParts(
                    (short) -r.nextInt(2),
                    pick(r, DayOfWeek.MONDAY, DayOfWeek.SUNDAY, null),
                    r.nextBoolean(),
                    (byte) -r.nextInt(2),
                    pick(r, 'a', Character.MAX_VALUE),
                    orNull(r, Samples.zonedTimes(r)),
                    id),
            row ->
                new Types_SmallPartsTopN.Key(
                    row.number(), row.day(), row.flag(), row.level(), row.initial()),
            high ->
                comparing(
                    Types.SmallParts::value, Comparator.comparing(ZonedDateTime::toInstant), high),
            Calls.of(Types_SmallPartsTopN.highest()),
            Calls.of(Types_SmallPartsTopN.lowest())),
        new Subject<Generic<Double, Double>, Double>(
            (r, id) -> new Generic<>(pick(r, 0.0, -0.0, Double.NaN), orNull(r, doubles(r)), id),
            row -> row.key() + 0.0,
            high -> comparing(Generic::value, ReferenceSort::compareNumbers, high),
            new Calls<>(
                Types_GenericTopN.highest(), Types_GenericTopN::top, Types_GenericTopN::top),
            new Calls<>(
                Types_GenericTopN.lowest(), Types_GenericTopN::bottom, Types_GenericTopN::bottom)),
        new Subject<Columns, Types_ColumnsTopN.Key>(
            (r, id) ->
                new Columns(
                    orNull(r, r.nextBoolean() ? "one" : strings(r)),
                    pick(r, 0.0, -0.0, -0.0, Double.NaN),
                    orNull(r, DayOfWeek.MONDAY),
                    floats(r),
                    orNull(r, r.nextInt(2)),
                    orNull(r, strings(r)),
                    id),
            row -> new Types_ColumnsTopN.Key(row.name(), row.weight() + 0.0, row.day()),
            high ->
                comparing(Columns::first, naturalOrder(), !high)
                    .thenComparing(comparing(Columns::second, comparingInt(String::length), high))
                    .thenComparing(comparing(Columns::last, ReferenceSort::compareNumbers, high)),
            new Calls<>(
                Types_ColumnsTopN.highest(), Types_ColumnsTopN::top, Types_ColumnsTopN::top),
            new Calls<>(
                Types_ColumnsTopN.lowest(), Types_ColumnsTopN::bottom, Types_ColumnsTopN::bottom)));
  }
}
