#pragma once

#include "core/case/model/tensor.h"

#include <string_view>

namespace faultline::inline cases {

struct ElementType {
    enum Kind : std::uint8_t { Opaque, Signed, Unsigned, Real };

    std::string_view name;    ///< NumPy's, where it has the type.
    std::string_view npyCode; ///< Such as `f4`; empty where NumPy lacks the type.
    std::size_t width = 0;    ///< In bytes; 0 if elements are packed or have no fixed size.
    Kind kind = Opaque;       ///< `Opaque` elements get no statistics.
};

/// Null if the name is not known.
const ElementType* elementTypeNamed(std::string_view name);
const ElementType* elementTypeOfNpyCode(std::string_view code);

/// From the numbering of exception dumps, and from `DT_FLOAT` or `fp16` and the like. Empty for "undefined".
std::string dtypeOfDumpCode(std::uint64_t code);
std::string dtypeOfVendorName(std::string_view name);
std::string formatOfDumpCode(std::uint64_t code);

/// From the `input_type` of a dump, or the `tensor type` of a log.
std::string roleOfTensorType(std::uint64_t type, const std::string& otherwise);

/// The integers in `[2, 3]` or `(2, 3)`.
std::vector<std::int64_t> parseShape(std::string_view text);

/// Nothing if the shape is unknown, has a dynamic axis, or is absurdly large.
std::optional<std::uint64_t> elementCountOf(const Tensor& tensor);

/// Appends whole little-endian elements of a type that is not `Opaque`.
void appendValues(const ElementType& type, std::string_view bytes, std::vector<double>& values);

/// Each element with its bytes in reverse order.
std::string swappedBytes(std::string_view bytes, const ElementType& type);

/// Gathers statistics from the pieces of a tensor.
class StatisticsBuilder {
public:
    explicit StatisticsBuilder(const ElementType& type) : m_type(type) {}

    /// Whole little-endian elements.
    void add(std::string_view bytes);
    TensorStatistics result() const;

private:
    template<typename Stored, typename Convert>
    void addReals(std::string_view bytes, Convert convert);
    template<typename Stored>
    void addIntegers(std::string_view bytes);

    const ElementType& m_type;
    TensorStatistics m_statistics;
    long double m_sum = 0;
};

} // namespace faultline::inline cases
